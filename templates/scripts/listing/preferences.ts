// The reader's choices, which hold on every steps page.

type Choice = "language" | "fold";

export function chosen(choice: Choice): string | null {
  try {
    return localStorage.getItem(`sitegen-program-${choice}`);
  } catch {
    return null; // storage is switched off, as it often is in a frame
  }
}

export function remember(choice: Choice, value: string): void {
  try {
    localStorage.setItem(`sitegen-program-${choice}`, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}
