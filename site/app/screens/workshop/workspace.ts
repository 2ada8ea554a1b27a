/** The Workshop's state: which project is open, which of its files shows, and how its last run fared. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { filesOf, type Guest, type SourceFile } from "../../../../core/guest.ts";
import {
  type Draft,
  type Drafts,
  filesOfDraft,
  guestsOfDraft,
  loadExamples,
  mainFileOf,
  withFile,
  withFileRenamed,
  withoutFile,
} from "../../state/drafts/mod.ts";
import type { App } from "../../state/mod.ts";
import { codeOfProject } from "./code.ts";
import type { Editor } from "./editor/mod.ts";
import { keptGuests } from "./importable.ts";
import { keptTuningOf } from "./payload.ts";
import type { PreviewResult } from "./preview/mod.tsx";
import type { Problem } from "./problem.ts";
import { findProjectProblems } from "./project-problems.ts";
import type { OpenProject } from "./project.ts";

export type Workspace = ReturnType<typeof createWorkspace>;

export function createWorkspace(app: App, drafts: Drafts, first: Draft) {
  const id = signal(first.id);
  /** Unless the project has another file of this name, the main one shows. */
  const chosen = signal("");
  const sliders = signal(keptTuningOf(app, first));
  const result = signal<PreviewResult>();
  /** Goes up each time that the preview should start again. */
  const runs = signal(0);
  const standIns = signal<{ readonly on: Draft; readonly files: readonly SourceFile[] }>();
  const examples = signal<readonly Guest[]>([]);
  // The preview says so if they cannot be loaded.
  loadExamples().then((loaded) => examples.value = loaded, () => {});
  let editor: Editor | undefined;

  const draft = computed(() => drafts.get(id.value));
  // Places in a file are counted as the editor counts them, with one character for a line's end.
  const files = computed(() =>
    filesOfDraft(draft.value)
      .map(({ file, source }) => ({ file, source: source.replace(/\r\n?/g, "\n") }))
  );
  const current = computed(() =>
    (files.value.find(({ file }) => file === chosen.value) ?? files.value[0]).file
  );
  const code = computed(() => codeOfProject(draft.value, drafts.list()));
  const previewed = computed(() => {
    if (standIns.value?.on !== draft.value) return code.value;
    const changed = standIns.value.files
      .reduce((each: Draft, file) => ({ ...each, ...withFile(each, file) }), draft.value);
    return codeOfProject(changed, drafts.list());
  });
  const importable = computed(() => {
    const projects = drafts.list().filter((other) => other.id !== id.value).flatMap(guestsOfDraft);
    const guests = [...examples.value, ...keptGuests(app), ...projects, ...code.value.borrowed];
    const byName = new Map(guests.flatMap(filesOf).map((each) => [each.file, each]));
    for (const { file } of files.value) byName.delete(file);
    return [...byName.values()];
  });
  /** Each has its file. They are worked out for each result, so that they rest while one types. */
  const problems = computed((): (Problem & { file: string })[] => {
    const { code, problems } = result.value ?? {};
    if (!code || !problems) return [];
    return untracked(() =>
      [...problems, ...findProjectProblems(draft.value, drafts.list())]
        .map((problem) => ({ ...problem, file: problem.file ?? code.guest.file }))
    );
  });

  /** What the editor knows a file by. The main file's name changes as the plugin's is typed. */
  const keyOf = (file: string) => `${id.peek()}/${file === mainFileOf(draft.peek()) ? "" : file}`;

  const project: OpenProject = {
    files: () => files.value,
    importable: () => importable.value,
    current: () => current.value,
    edit: (file, changes) => editor?.edit(keyOf(file), changes),
    show(file, line) {
      chosen.value = file;
      if (line) editor?.goToLine(line);
    },
    playFrom: ({ files = [], tuning }) =>
      batch(() => {
        standIns.value = { on: draft.peek(), files };
        if (tuning) sliders.value = { ...sliders.peek(), ...tuning };
        runs.value++;
      }),
  };

  return {
    project,
    draft,
    code,
    previewed,
    sliders,
    runs,
    result,
    problems,
    view: () => editor?.view,
    open(next: Draft): void {
      if (next.id === id.peek()) return;
      batch(() => {
        id.value = next.id;
        chosen.value = "";
        result.value = undefined;
        sliders.value = keptTuningOf(app, next);
      });
    },
    restart: () =>
      batch(() => {
        standIns.value = undefined;
        runs.value++;
      }),
    report(next: PreviewResult): void {
      if (next.code.version === previewed.peek().version) result.value = next;
    },
    onEdit(key: string, text: string): void {
      const [draftId, file] = key.split("/");
      drafts.save(draftId, text, file || undefined);
    },
    addFile({ file, source }: SourceFile): void {
      drafts.save(id.peek(), source, file);
      chosen.value = file;
    },
    renameFile: (from: string, to: string) =>
      batch(() => {
        editor?.move(keyOf(from), keyOf(to));
        drafts.rearrange(id.peek(), withFileRenamed(draft.peek(), from, to));
        if (chosen.peek() === from) chosen.value = to;
      }),
    /** It gives a way to bring the file back, with its undo history. */
    deleteFile(file: string): () => void {
      const old = draft.peek();
      const deleted = old.files?.find((each) => each.file === file);
      drafts.rearrange(old.id, withoutFile(old, file));
      return () => deleted && drafts.rearrange(old.id, withFile(drafts.get(old.id), deleted));
    },
    /** Keeps an editor in step, whichever tab or screen changes the project. It gives a way to stop. */
    attach(made: Editor): () => void {
      editor = made;
      // The editor's extensions read these signals too, and an effect must not follow what they read.
      const stopTexts = effect(() => {
        const texts = new Map(files.value.map(({ file, source }) => [keyOf(file), source]));
        const shown = keyOf(current.value);
        untracked(() => made.setTexts(texts, shown));
      });
      const stopProblems = problems.subscribe((all) => {
        for (const { file } of files.peek()) {
          made.showProblems(keyOf(file), all.filter((problem) => problem.file === file));
        }
      });
      return () => {
        stopTexts();
        stopProblems();
        editor = undefined;
      };
    },
  };
}
