// Lays movetext out in lines.
import { unwrapped } from "./comments";

/** The standard's export format keeps lines under 80 characters. */
const LONGEST_LINE = 79;

/** All but the white space that `unwrapped` deals with. */
const CONTROLS = /[^\P{Cc}\t\n\r]/gu;
/** At the start of a line, some readers would take these for an escape or a tag. */
const RISKY_START = /^(%|\[(?!%))/;

export class MovetextWriter {
  /** How many have been written. */
  words = 0;
  private text = "";
  private line = "";
  /** Goes before the next word, with no space between. */
  private prefix = "";

  word(word: string): void {
    const whole = this.prefix + word;
    this.prefix = "";
    this.words++;
    if (this.line.length + 1 + whole.length > LONGEST_LINE) this.endLine();
    this.line += this.line ? ` ${whole}` : whole;
  }

  openVariation(): void {
    this.prefix += "(";
  }

  closeVariation(): void {
    if (this.line.length >= LONGEST_LINE) this.endLine();
    this.line += ")";
  }

  /** Words that are known to hold no brace, as one comment. */
  braced(words: readonly string[]): void {
    this.prefix += "{ ";
    for (const [index, word] of words.entries()) {
      this.word(index === words.length - 1 ? `${word} }` : word);
    }
  }

  /** PGN cannot escape a brace, so a comment that has one is written after a semicolon. */
  comment(comment: string): void {
    const text = unwrapped(comment.replace(CONTROLS, " "));
    if (!text) return;
    const paragraphs = text.split("\n\n");
    if (/[{}]/.test(text)) {
      for (const paragraph of paragraphs) {
        this.word(`; ${paragraph}`);
        this.endLine();
      }
      return;
    }
    for (const [index, paragraph] of `{ ${text} }`.split("\n\n").entries()) {
      if (index > 0) {
        this.endLine();
        this.text += "\n";
      }
      for (const word of paragraph.split(/(?<!^\{) (?!\}$)/)) this.commentWord(word);
    }
  }

  finish(): string {
    this.endLine();
    return this.text;
  }

  private commentWord(word: string): void {
    const beginsLine = !this.line || this.line.length + 1 + word.length > LONGEST_LINE;
    if (beginsLine && RISKY_START.test(word)) {
      this.endLine();
      this.prefix = " ";
    }
    this.word(word);
  }

  private endLine(): void {
    if (this.line) this.text += `${this.line}\n`;
    this.line = "";
  }
}
