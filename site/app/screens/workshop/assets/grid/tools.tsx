/** The tools that sprites and maps share, and their buttons. */
import type { ComponentChildren } from "preact";
import { CLEAR } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Icon, type IconName } from "../../../../ui/mod.ts";
import type { BoardProps } from "./board.tsx";
import { drawLine, fill, type Rows, sizeOf } from "./rows.ts";

export type Tool = "draw" | "erase" | "fill" | "pick" | "move";

interface Work {
  rows: Rows;
  ink: string;
  mirror?: boolean;
  onChange(rows: Rows): void;
  onPick(ink: string): void;
}

/** What a finger on the board does with a tool. */
export function actionsOf(
  tool: Tool,
  { rows, ink, mirror, onChange, onPick }: Work,
): Pick<BoardProps, "brush" | "onTap" | "onChange"> {
  const draws = tool === "draw" || tool === "erase";
  return {
    onChange,
    brush: draws
      ? (drawn, from, to) => drawLine(drawn, from, to, tool === "draw" ? ink : CLEAR, mirror)
      : undefined,
    onTap({ x, y }) {
      if (tool === "pick") onPick(rows[y][x]);
      if (tool !== "fill") return;
      const filled = fill(rows, { x, y }, ink);
      onChange(mirror ? fill(filled, { x: sizeOf(rows).w - 1 - x, y }, ink) : filled);
    },
  };
}

interface ToolButtonProps {
  icon: IconName;
  label: string;
  /** Left out, it is a plain button. */
  on?: boolean;
  onPress(): void;
}

export function ToolButton({ icon, label, on, onPress }: ToolButtonProps) {
  return (
    <button
      type="button"
      class="button grid-tool"
      aria-pressed={on}
      title={label}
      onClick={onPress}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

interface ToolsProps {
  tool: Tool | undefined;
  onChoose(tool: Tool): void;
  /** The editor's own buttons. */
  children: ComponentChildren;
}

export function Tools({ tool, onChoose, children }: ToolsProps) {
  const button = (name: Tool, icon: IconName, label: string) => (
    <ToolButton
      icon={icon}
      label={label}
      on={tool === name}
      onPress={() => onChoose(name)}
    />
  );
  return (
    <div class="grid-tools" role="group" aria-label={t("Tools")}>
      {button("draw", "pencil", t("Draw"))}
      {button("erase", "eraser", t("Erase"))}
      {button("fill", "bucket", t("Fill"))}
      {button("pick", "dropper", t("Pick"))}
      {button("move", "move", t("Pan"))}
      {children}
    </div>
  );
}
