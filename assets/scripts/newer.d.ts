// What browsers have, and the TypeScript that Debian ships does not know yet.

interface HTMLElement {
  showPopover(): void;
  hidePopover(): void;
}
