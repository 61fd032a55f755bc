import type { ElementContent } from 'hast';
import { hole, splitAtHoles } from '../../system/holes.ts';
import type { Chunk } from '../body.ts';
import { stringify } from './write.ts';

/** A slot is a hole in the HTML until that is cut into chunks. */
export class Slots {
  private readonly slots: Chunk[] = [];

  /** Stands for a slot in text or in an attribute. */
  token(slot: Chunk): string {
    return hole(this.slots.push(slot) - 1);
  }

  node(slot: Chunk): ElementContent {
    return { type: 'raw', value: this.token(slot) };
  }

  split(text: string): Chunk[] {
    const chunks: Chunk[] = [];
    for (const piece of splitAtHoles(text)) {
      const chunk = typeof piece === 'string' ? piece : this.slots[piece];
      if (chunk) chunks.push(chunk);
    }
    return chunks;
  }

  chunks(nodes: ElementContent[]): Chunk[] {
    return this.split(stringify(nodes));
  }
}
