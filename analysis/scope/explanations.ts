import type { FileRoles } from "../../core/file-roles.js";
import { code } from "../../core/prose.js";
import type { ScopeStatus } from "../../core/scope/scope.js";
import { isTestMaterial } from "../roles/names.js";
import { Companions, isOwnAccount } from "./companions.js";
import type { Edit } from "./edit.js";
import { type Link, Links } from "./links.js";
import { addsInstructions, kindOf } from "./places.js";
import type { Request } from "./request.js";

export interface Explanation {
  status: ScopeStatus;
  reason: string;
}

/** The reasons found so far. Each new one spreads to the files that are tied to it. */
export class Explanations {
  readonly #links: Links;
  readonly #reasons = new Map<Edit, Explanation>();
  readonly #companions: Companions;
  readonly #toSpread: Edit[] = [];

  constructor(
    private readonly edits: readonly Edit[],
    request: Request,
    roles: FileRoles,
  ) {
    this.#links = new Links(edits, (edit) => !this.#reasons.has(edit));
    this.#companions = new Companions(edits, request, roles);
  }

  get explained(): Edit[] {
    return [...this.#reasons.keys()];
  }

  get unexplained(): Edit[] {
    return this.edits.filter((edit) => !this.#reasons.has(edit));
  }

  of(edit: Edit): Explanation | undefined {
    return this.#reasons.get(edit);
  }

  /** The first reason for a file stands. */
  add(edit: Edit, status: ScopeStatus, reason: string): void {
    if (this.#reasons.has(edit)) return;
    this.#reasons.set(edit, { status, reason });
    if (status === "unexplained" || status === "not-checked") return;
    this.#companions.lead(edit);
    this.#toSpread.push(edit);
  }

  /** Follows links and finds companions until nothing more is explained. */
  spread(): void {
    do {
      for (let edit = this.#toSpread.shift(); edit; edit = this.#toSpread.shift()) {
        this.followLinks(edit);
      }
      for (const edit of this.unexplained.filter(({ file }) => kindOf(file) === "other")) {
        const reason = this.#companions.reasonFor(edit);
        if (reason !== null) this.add(edit, "companion", reason);
      }
    } while (this.#toSpread.length > 0);
  }

  private followLinks(edit: Edit): void {
    if (this.#reasons.size === this.edits.length || isOwnAccount(edit)) return;
    for (const link of this.#links.from(edit)) {
      if (!carries(edit, link)) continue;
      const status = isTestMaterial(link.to.path) ? "companion" : "connected";
      this.add(link.to, status, `connected to ${code(edit.path)} ${link.how}`);
    }
  }
}

/** A sensitive file follows only what it has to keep in step with. */
function carries(from: Edit, { to, isStrong }: Link): boolean {
  const kind = kindOf(to.file);
  if (kind === "other" || kind === kindOf(from.file)) return true;
  // Instructions have to follow a rename, but no feature needs new ones.
  return isStrong && !addsInstructions(to);
}
