import type { VNode } from 'preact';

export default (): VNode => <p>TODO</p>;
