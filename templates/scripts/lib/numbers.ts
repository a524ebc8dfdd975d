export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function counting(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
