export const SETTINGS: Record<string, number> = {
  diagonalRounds: 4,
  hmmRounds: 4,
  nullProbability: 0.1,
  tension: 4,
  alpha: 3,
  similarity: 100,
  threshold: 0.4,
  earlyWeight: 0.0005,
  lateWeight: 0.01,
};
