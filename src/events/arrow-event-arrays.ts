import type { TableBuffer } from './arrow-buffer.js';

/** Each column of events under a name of its own, so that every store to one meets a single kind of array. */
export class EventArrays {
  readonly combat: Uint32Array;
  readonly seq: Uint32Array;
  readonly round: Uint16Array;
  readonly type: Int8Array;
  readonly actor: Int16Array;
  readonly target: Int16Array;
  readonly rule: Int16Array;
  readonly purpose: Int16Array;
  readonly detail: Int16Array;
  readonly sides: Uint16Array;
  readonly value: Int32Array;
  readonly basis: Int32Array;
  readonly hasActor: Uint8Array;
  readonly hasTarget: Uint8Array;
  readonly hasPurpose: Uint8Array;
  readonly hasDetail: Uint8Array;
  readonly hasSides: Uint8Array;

  constructor(buffer: TableBuffer<'events'>) {
    this.combat = buffer.column('combat').values as Uint32Array;
    this.seq = buffer.column('seq').values as Uint32Array;
    this.round = buffer.column('round').values as Uint16Array;
    this.type = buffer.column('type').values as Int8Array;
    this.actor = buffer.column('actor').values as Int16Array;
    this.target = buffer.column('target').values as Int16Array;
    this.rule = buffer.column('rule').values as Int16Array;
    this.purpose = buffer.column('purpose').values as Int16Array;
    this.detail = buffer.column('detail').values as Int16Array;
    this.sides = buffer.column('sides').values as Uint16Array;
    this.value = buffer.column('value').values as Int32Array;
    this.basis = buffer.column('basis').values as Int32Array;
    this.hasActor = buffer.column('actor').valid;
    this.hasTarget = buffer.column('target').valid;
    this.hasPurpose = buffer.column('purpose').valid;
    this.hasDetail = buffer.column('detail').valid;
    this.hasSides = buffer.column('sides').valid;
  }
}
