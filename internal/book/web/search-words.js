// Turns what the reader typed into patterns: the words themselves, their other forms and their synonyms.

/* exported Words */
const Words = {
  /** Each line is one idea, as readers and the book may call it. A Korean verb stands as its stems. */
  synonyms: [
    "anticlockwise, counterclockwise, counter clockwise, anti clockwise, ccw",
    "modulo, modulus, modular, mod, remainder",
    "rotate, spin, turn",
    "ring, layer, shell",
    "neighbour, neighbor, neighbouring, neighboring, adjacent",
    "centre, center, middle",
    "colour, color",
    "index, indices, subscript",
    "matrix, matrices, grid, 2d array",
    "time limit, timeout, time out, tle, too slow",
    "out of range, out of bounds, index error, indexerror",
    "wrong answer, wa",
    "runtime error, panic, crash",
    "counterexample, counter example, failing input",
    "unroll, flatten, unwrap, unfold",
    "padding, sentinel",
    "bitboard, bitmask, bitset, bitwise",
    "prefix sum, cumulative sum, summed area",
    "stdin, standard input",
    "heatmap, heat map",
    "반시계, 시계 반대",
    "나머지, 모듈로, 모듈러, modulo, mod",
    "회전, 돌리, 돌려, 돌린, 돌릴, 돌립, 로테이션",
    "테두리, 껍질, 레이어, 고리",
    "이웃, 인접, 주변",
    "인덱스, 색인, 첨자",
    "배열, 행렬, 격자, 그리드",
    "시간 초과, 시간 제한, 타임아웃, tle",
    "틀렸습니다, 오답, wa",
    "런타임 에러, 런타임 오류, 패닉, panic",
    "오류, 에러",
    "누적 합, 구간 합, 부분 합",
    "비트보드, 비트마스크, 비트마스킹, 비트 연산",
    "펼치, 펼친, 펼쳐, 펼칩",
    "반례, 엣지 케이스",
  ].map((line) => line.split(", ")),

  englishEnding: /(?<=[a-z]{3})(ations?|ions?|ings?|ie[sd]|e[sd]|ly|(?<!s)s|[ey])$/,
  koreanEnding: /(?<=[가-힣]{2})(하기|하는|하다|하면|합니다|시키기|시키는|되는|에서|으로|이란|[은는이가을를의에와과도로란한된기면다])$/,

  /**
   * Returns a word without its ending, or the particle that Korean joins to a noun.
   * @param {string} word
   */
  stem(word) {
    // A lone consonant at the end is a syllable that is still being typed.
    const stem = word.replace(/(?<=.)[ㄱ-ㅎ]$/, "").replace(Words.koreanEnding, "");
    return stem.replace(Words.englishEnding, "").replace(/(?<=[a-z]{3})at$/, "").replace(/(?<=[a-z]{2})([bdgmnpt])\1$/, "$1");
  },

  /**
   * Returns a pattern for text. Korean writers differ on where spaces go, so one may stand between any two syllables.
   * @param {string} text
   */
  literal: (text) => text
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/ /g, "[\\s-]*")
    .replace(/(?<=[가-힣])(?=[가-힣])/g, "\\s?")
    .replace(/['’]/g, "['’]"),

  /**
   * Returns a pattern for a term as typed. An English one must start a word
   * ("ring" is not in "string"), and a short one must be all of it.
   * @param {string} term
   */
  exact: (term) => (/^[a-z]/.test(term) ? `(?<![a-z])${Words.literal(term)}${/^[a-z]{1,3}$/.test(term) ? "(?![a-z])" : ""}` : Words.literal(term)),

  /**
   * Returns a pattern for a term in any of its forms.
   * @param {string} term
   */
  forms(term) {
    const stem = Words.stem(term);
    if (!/^[a-z][a-z ]{2,}$/.test(stem)) return Words.exact(stem);
    return `(?<![a-z])${Words.literal(stem)}(?:at|${stem.at(-1)})?(?:ions?|ings?|ie[sd]|e[sd]|ly|ying|[sey])?(?![a-z])`;
  },

  /**
   * Returns the synonyms of a term.
   * @param {string} term
   */
  synonymsOf(term) {
    /** @param {string} text */
    const key = (text) => Words.stem(text.replace(/[ -]/g, ""));
    return Words.synonyms.filter((line) => line.some((other) => key(other) === key(term))).flat();
  },

  /**
   * Returns three readings of a query, each with a pattern for every term: as
   * typed, with other forms and synonyms, and as part of any word.
   * @param {string} query
   */
  read(query) {
    const words = query.normalize("NFC").toLowerCase().split(/\s+/).filter(Boolean);
    const terms = [];
    while (words.length) {
      const length = [3, 2].find((n) => n <= words.length && Words.synonymsOf(words.slice(0, n).join(" ")).length) ?? 1;
      terms.push(words.splice(0, length).join(" "));
    }
    /** @param {string} term */
    const apart = (term) => term.split(" ");
    /** @param {string} term */
    const related = (term) => `(?:${[...[term, ...Words.synonymsOf(term)].map(Words.forms), Words.exact(term)].join("|")})`;
    return { exact: terms.flatMap(apart).map(Words.exact), related: terms.map(related), loose: terms.flatMap(apart).map(Words.literal) };
  },

  /**
   * Returns the pattern for the terms side by side.
   * @param {string[]} patterns
   */
  phrase: (patterns) => patterns.join("[\\s-]*"),

  /**
   * Returns a function that says what to mark in a text: the closest reading of the query that it holds.
   * @param {string} query
   * @returns {(text: string) => RegExp|undefined}
   */
  marker(query) {
    const { exact, related, loose } = Words.read(query);
    // In a query of several words, "a" and "of" are the least telling.
    const telling = related.filter((_, i) => related.length !== loose.length || loose[i].length > 2);
    const patterns = [Words.phrase(exact), Words.phrase(related), telling.join("|"), exact.join("|"), loose.join("|")]
      .filter(Boolean)
      .map((source) => new RegExp(`(${source})`, "gi"));
    return (text) => patterns.find((pattern) => text.search(pattern) >= 0);
  },
};
