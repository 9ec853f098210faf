/** Keeps the answers of a pure function that is asked about the same few strings, such as the names of fields. */
export function memoized<Answer>(compute: (text: string) => Answer, mostAnswers = 10_000): (text: string) => Answer {
  const answers = new Map<string, { answer: Answer }>();
  return (text) => {
    const known = answers.get(text);
    if (known) return known.answer;
    if (answers.size >= mostAnswers) answers.clear();
    const answer = compute(text);
    answers.set(text, { answer });
    return answer;
  };
}
