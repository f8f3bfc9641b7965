import { extentOf } from '../../../../geometry/extent.js';
import type { XmlElement } from '../../../../text/xml.js';
import { spellingsOf } from '../css/color.js';
import { countShapes, countVertices, Draft, shapeBudget, vertexBudget } from '../draft.js';
import type { Level, LevelOptions } from '../level.js';
import type { ParsedFile } from '../parse-file.js';
import { Cutter } from './cutter.js';
import { Drawing, isPicture } from './drawing.js';
import { inksOf, SIDES } from './inks.js';
import type { Inks } from './inks.js';
import { aliasesOf, namesOf, titleOf } from './names.js';
import { isBackground, pageOf } from './page.js';
import type { Page } from './page.js';
import { paint, partsOfPainting } from './paint.js';
import type { Painting } from './paint.js';
import { paperOf, reportPaperColor } from './paper.js';
import { Stencils } from './stencils.js';
import { nameOf, Unapplied } from './unapplied.js';
import { isShown, lineageOf, place, walk } from './walk.js';
import type { Placed } from './walk.js';

/** A shape that goes into the level. */
interface Found {
  placed: Placed;
  inks: Inks;
}

interface Painted extends Found {
  painting: Painting;
  isBackground: boolean;
}

function findShapes(page: Page, drawing: Drawing, draft: Draft, unapplied: Unapplied): Found[] {
  const { choice } = draft;
  const { element } = page.root;
  const top = choice.enter(choice.top, namesOf(element), () => aliasesOf(element));
  const found: Found[] = [];
  walk(place(page.root, page.matrix, top), { choice }, (placed) => {
    const { figure, scope } = placed;
    if (!isShown(placed)) {
      if (scope.wanted) draft.hint('what is hidden loads only if select names its group');
    } else if (figure.fault) {
      if (scope.wanted) draft.report(figure.fault);
    } else if (isPicture(figure.element)) {
      const what = figure.element.name === 'image' ? 'a picture' : 'text';
      if (scope.wanted)
        draft.hint(`it holds ${what}, which gives no walls until it is traced as paths`);
    } else {
      // A fill and a stroke are each chosen by their colour too.
      const inks = inksOf(figure, drawing);
      for (const side of SIDES) {
        const traits = () => spellingsOf(inks[side]?.hex).map((color) => `${side}=${color}`);
        if (!choice.enter(scope, [], traits).wanted) inks[side] = undefined;
      }
      const isPainted = inks.fill ?? inks.stroke;
      if (isPainted || scope.wanted) unapplied.check(placed, inks);
      if (isPainted) found.push({ placed, inks });
    }
  });
  return found;
}

async function paintShapes(page: Page, drawing: Drawing, draft: Draft): Promise<Painted[]> {
  const unapplied = new Unapplied(draft.report);
  const brush = { ...page, thickness: draft.restyling.thickness };
  const stencils = new Stencils(drawing, page, unapplied);
  const cutter = new Cutter(page.tolerance, page.bounds);
  const spendVertices = vertexBudget();
  const spendShapes = shapeBudget();
  const painted: Painted[] = [];
  for (const { placed, inks } of findShapes(page, drawing, draft, unapplied)) {
    const { figure, matrix } = placed;
    let painting = paint(figure, matrix, inks, brush);
    if (painting.fault) draft.report(`${nameOf(placed)} stops early: ${painting.fault}`);
    const over = stencils.over(placed);
    try {
      const repaint = () => paint(figure, matrix, inks, { ...brush, asPolygons: true });
      if (over.length) painting = await cutter.cut(painting, over, repaint);
    } catch (error) {
      draft.report(`${nameOf(placed)} is not clipped: ${(error as Error).message}`);
    }
    const parts = partsOfPainting(painting);
    for (const part of parts) {
      spendVertices(countVertices(part));
      spendShapes(countShapes(part));
    }
    if (!parts.length) continue;
    painted.push({
      placed,
      inks,
      painting,
      isBackground: isBackground(painting, figure, page.bounds),
    });
  }
  return painted;
}

/** Office programs put a title on the group round a shape, and may draw its fill and stroke apart. */
function labelFromGroups(painted: Painted[]): void {
  const members = new Map<Placed, Painted[]>();
  for (const each of painted) {
    for (const group of lineageOf(each.placed.parent)) {
      if (group.figure.element.name !== 'g' || !group.label) continue;
      if (!members.get(group)?.push(each)) members.set(group, [each]);
    }
  }
  for (const [group, [first, second, third]] of members) {
    const isOneShape = !second || (!third && !first.inks.stroke && !second.inks.fill);
    if (isOneShape) first.placed.label ||= titleOf(group.figure.element);
  }
}

export async function readSvgTree(file: ParsedFile, options: LevelOptions): Promise<Level> {
  const root = file.xml as XmlElement;
  const draft = new Draft('svg', file, options);
  if (root.linksStyleSheet) draft.report('a style sheet in another file is not applied');
  const drawing = new Drawing(root, draft.report);
  const page = pageOf(root, drawing);
  const painted = await paintShapes(page, drawing, draft);
  reportPaperColor(
    painted,
    paperOf(place(page.root, page.matrix, draft.choice.top), page, drawing),
    draft,
  );
  labelFromGroups(painted);

  for (const { placed, painting, isBackground } of painted) {
    const { figure, scope, id, label } = placed;
    // A solid or free background would swallow every other shape, so `as` needs it singled out.
    const isSingledOut = scope.named || (scope.selected && painted.length === 1);
    const { as } = draft.restyling;
    const staysOpen = isBackground && (as === 'auto' || !isSingledOut);
    const parts = partsOfPainting(painting, staysOpen ? 'outline' : as);
    draft.add(parts, { what: figure.element.name, scope, id, label }, {});
  }
  draft.span(extentOf([[0, 0]]));
  return draft.finish(page.bounds);
}
