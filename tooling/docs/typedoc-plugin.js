import { Application, Converter, makeRecursiveVisitor, ReflectionKind } from "typedoc";

/**
 * Otherwise half of the guides would be called README.
 *
 * @param {import("typedoc").DocumentReflection} guide
 * @returns {void}
 */
function nameByHeading(guide) {
  guide.name = /^# (.+)/.exec(guide.content[0]?.text ?? "")?.[1] ?? guide.name;
}

/**
 * A package sees another's types through its bundled declarations, which typedoc cannot trace to
 * their source. So they are found by name, through a method that only the pinned version promises.
 *
 * @param {import("typedoc").ProjectReflection} project
 * @returns {void}
 */
function linkAcrossPackages(project) {
  const visitor = makeRecursiveVisitor({
    reference({ reflection, symbolId, name }) {
      if (reflection || !symbolId) return;
      const owner = project.children?.find((child) => child.name === symbolId.packageName);
      const entries = owner?.getChildrenByKind(ReflectionKind.Module) ?? [];
      const target = [owner, ...entries]
        .flatMap((module) => module?.children ?? [])
        .find((child) => child.name === name);
      if (target) project.registerSymbolId(target, symbolId);
    },
  });
  for (const reflection of Object.values(project.reflections)) {
    if (reflection.isDeclaration() || reflection.isSignature() || reflection.isParameter()) {
      reflection.type?.visit(visitor);
    }
  }
}

/**
 * @param {Application} app
 * @returns {void}
 */
export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_context, guide) => nameByHeading(guide));
  app.on(Application.EVENT_PROJECT_REVIVE, linkAcrossPackages);
}
