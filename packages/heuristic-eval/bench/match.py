"""Plays `plywise uci` against Stockfish at a limited rating, with python-chess as the referee."""

import argparse
import json
import math
import os
import random
import shutil
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

import chess
import chess.engine

PLYWISE = ["node", str(Path(__file__).resolve().parents[2] / "cli/bin/plywise.js"), "uci"]
STOCKFISH = shutil.which("stockfish", path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
OPENINGS = [
    "e4 e5 Nf3 Nc6 Bb5 a6",
    "e4 e5 Nf3 Nc6 Bc4 Bc5",
    "e4 e5 Nf3 Nf6 Nxe5 d6",
    "e4 c5 Nf3 d6 d4 cxd4",
    "e4 c5 Nc3 Nc6 g3 g6",
    "e4 e6 d4 d5 Nc3 Nf6",
    "e4 c6 d4 d5 e5 Bf5",
    "e4 d6 d4 Nf6 Nc3 g6",
    "d4 d5 c4 e6 Nc3 Nf6",
    "d4 d5 c4 c6 Nf3 Nf6",
    "d4 d5 c4 dxc4 Nf3 Nf6",
    "d4 Nf6 c4 e6 Nc3 Bb4",
    "d4 Nf6 c4 g6 Nc3 Bg7",
    "d4 f5 g3 Nf6 Bg2 e6",
    "c4 e5 Nc3 Nf6 Nf3 Nc6",
    "Nf3 d5 g3 Nf6 Bg2 c6",
]
TIME_LOSS = "Plywise lost on time"


class Result(TypedDict):
    settings: str
    points: float
    ending: str
    fen: str


def start_of(pair: int, chess960: bool) -> chess.Board:
    if chess960:
        return chess.Board.from_chess960_pos(random.Random(pair).randrange(960))
    board = chess.Board()
    for san in OPENINGS[pair % len(OPENINGS)].split():
        board.push_san(san)
    return board


def play_out(
    board: chess.Board,
    engines: dict[chess.Color, chess.engine.SimpleEngine],
    us: chess.Color,
    options: argparse.Namespace,
) -> tuple[float, str]:
    """Our points and why. An illegal move raises an error in python-chess, which ends the match."""
    clocks = dict.fromkeys(chess.COLORS, options.seconds)
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        limit = chess.engine.Limit(
            white_clock=clocks[chess.WHITE],
            black_clock=clocks[chess.BLACK],
            white_inc=options.increment,
            black_inc=options.increment,
        )
        started = time.monotonic()
        move = engines[board.turn].play(board, limit).move
        clocks[board.turn] -= time.monotonic() - started
        if not move:
            raise chess.engine.EngineError(f"no move in {board.fen()}")
        if clocks[board.turn] < 0:
            return (0, TIME_LOSS) if board.turn == us else (1, "Stockfish lost on time")
        clocks[board.turn] += options.increment
        board.push(move)
    outcome = board.outcome(claim_draw=True)
    points = 0.5 if outcome.winner is None else float(outcome.winner == us)
    return points, outcome.termination.name.lower()


def play_game(number: int, settings: str, options: argparse.Namespace) -> Result:
    """Each start is played twice, with the colours exchanged."""
    us = number % 2 == 0
    with (
        chess.engine.SimpleEngine.popen_uci(PLYWISE) as plywise,
        chess.engine.SimpleEngine.popen_uci(STOCKFISH) as stockfish,
    ):
        stockfish.configure({"UCI_LimitStrength": True, "UCI_Elo": options.elo})
        for engine in (plywise, stockfish):
            engine.ping()
        board = start_of(number // 2, options.chess960)
        points, ending = play_out(board, {us: plywise, not us: stockfish}, us, options)
    return {"settings": settings, "points": points, "ending": ending, "fen": board.fen()}


def rating(score: float, opponent: int) -> str:
    if not 0 < score < 1:
        return "unbounded"
    return str(round(opponent + 400 * math.log10(score / (1 - score))))


def summarise(results: list[Result], opponent: int) -> None:
    points = [result["points"] for result in results]
    score = statistics.mean(points)
    margin = 1.96 * statistics.stdev(points) / math.sqrt(len(points))
    low, middle, high = (rating(score + shift, opponent) for shift in (-margin, 0, margin))
    print(f"{results[0]['settings']}: +{points.count(1)} ={points.count(0.5)} -{points.count(0)}")
    print(f"rating {middle}, 95% interval {low} to {high}")
    print(dict(Counter(result["ending"] for result in results)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=16, help="pairs of games to play")
    parser.add_argument("--elo", type=int, default=2500, help="Stockfish's UCI_Elo")
    parser.add_argument("--seconds", type=float, default=2, help="each side's clock")
    parser.add_argument("--increment", type=float, default=0.02, help="seconds added a move")
    parser.add_argument("--parallel", type=int, default=2, help="games at a time")
    parser.add_argument("--chess960", action="store_true")
    parser.add_argument("--log", type=Path, help="add to the match in this file")
    options = parser.parse_args()
    if not STOCKFISH:
        sys.exit("Stockfish is not installed (on Debian: apt-get install stockfish)")

    variant = "Chess960" if options.chess960 else "chess"
    settings = f"{variant}, {options.seconds} s + {options.increment} s, UCI_Elo {options.elo}"
    logged = options.log.read_text().splitlines() if options.log and options.log.exists() else []
    results: list[Result] = [json.loads(line) for line in logged]
    if any(result["settings"] != settings for result in results):
        sys.exit(f"{options.log} holds a match with other settings")

    numbers = range(len(results), len(results) + 2 * options.pairs)
    with ThreadPoolExecutor(options.parallel) as pool:
        for result in pool.map(lambda number: play_game(number, settings, options), numbers):
            results.append(result)
            if options.log:
                with options.log.open("a") as log:
                    print(json.dumps(result), file=log)
    summarise(results, options.elo)
    sys.exit(any(result["ending"] == TIME_LOSS for result in results))


if __name__ == "__main__":
    main()
