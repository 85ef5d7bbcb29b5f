// The words that prose may use from a plan on. These lists only admit: a word that is missing costs a reading, and never
// earns a credit. So none holds a verb that could move water by itself, or a word that could take a plan back.

/** Words that claim nothing of the jugs. */
export const NEUTRAL: string =
  "the move|this one|we were after|you need|end up|each move|last move|final move|the|some|to make room|all that it can|as much as it can|plenty|an|this|that|that's|these|those|it|it's|its|there|there's|here|here's|what|we|you|i|me|us|our|your|my|is|are|" +
  "be|been|has|have|will|let|let's|of|in|at|to|for|with|by|all|also|now|just|only|exactly|precisely|indeed|thus|hence|" +
  "therefore|finally|final|after pouring|after|point|end|ends up|ends|done|finished|complete|completes|solved|solves|" +
  "reached|reaches|achieved|achieves|achieve|met|meets|matches|satisfies|satisfied|obtain|obtained|measure|measured|" +
  "measures|gives|works|suffice|suffices|as required|voil à|returns|uses|using|takes|requires|required|desired|wanted|asked|requested|needed|we need|we get|you get|to get|expected|goal|" +
  "target|amount|volume|state|states|result|answer|solution|plan|sequence|list|path|route|way|method|approach|process|" +
  "procedure|puzzle|problem|task|condition|step|steps|moves|action|actions|operations|number|total|optimal|" +
  "optimally|shortest possible|shortest|minimum possible|minimum|minimal|fewest|best|most|efficient|valid|legal|correct|correctly|successfully|" +
  "success|perfect|great|easy|simple|classic|yes|congratulations|check|double|checks out|verify|verified|verification|" +
  "confirms|confirmed|guarantees|found|shows|see|okay|sure|question|stop|explanation|breakdown|walkthrough|summary|conclusion|conclude|trace|" +
  "absolutely|certainly|clearly|checked|simulation|exact|quickest|fastest|amounts|asks|what's|thats|trick is|←|firstly|" +
  "note|how|why does this work|why|above|bfs|breadth|first|search|understand|holds|current|new state|resulting|qed|" +
  "nice|good|quick|unique|enough|altogether|cost|could find|believe|=|#|>|•|✓|✔|✅|∎|🎉|🎯|💧|👍|🙂|😊|😀|✨";

/** Words that may stand only in a clause with an amount or a level, which is then checked. */
export const OF_AMOUNTS: string =
  "will leave|sitting|inside|down to|at the start|jug|jugs|water|litres|liters|litre|liter|gallons|both|other|one|hold|holding|contain|contains|containing|keeps|" +
  "give|giving|yields|leaves|left|over|behind|remain|remains|remaining|stay|stays|still|again|completely|" +
  "become|becomes|making|full|filling it|fills it|fills up|fills|empty|emptying it|together|combined|had|held|was|" +
  "before|already|currently|starts|initially|room|space|more|needs|to fill it|to fill up|to fill|to be full|" +
  "to become full|capacity|can take|can only take|can hold|can only hold|can accept|can only accept|will take|" +
  "will only take|will require|will fit|fit|fits|poured|transferred|moved|added|receives|accepts|gets|go in|go into|goes|" +
  "into|from|is unused|is never used|is not used|is not needed|no water is wasted|no water is lost|" +
  "il reste|quedan|queda|restam|bleiben|rimangono|contient|contiene|tiene|tem|hat|dans|en|em";

/** A denial of a better plan, or of more to do, which is passed over. */
export const NO_BETTER: RegExp =
  /\b(?:(?:there is )?no (?:shorter|faster|better) \w+(?: exists| is possible)?|cannot (?:be done|do) (?:any )?(?:faster|better)(?: than that)?|as short as (?:it gets|possible)|no matter what (?:you|we) do|over all states|(?:(?:cannot|impossible to) (?:be )?(?:do|done|solved?)|no \w+ (?:exists|is possible))(?: it| this)? (?:in|with) (?:fewer|less)(?: than)?|no (?:more|further) (?=moves|steps|action)|(?:other \w+ (?:also )?(?:work|exist)(?: equally well| too)?, but )?(?:none is|nothing is) (?:shorter|faster)|(?:no|do not) need to empty (?:anything else|\w+ (?:at the end|afterwards)))/gi;

/** The words that may lead up to a move in its clause. */
export const BEFORE_MOVE: RegExp =
  /^\S+ (?:(?:ok|okay|(?:the|my) (?:\w+ )?(?:answer|solution|plan|way|sequence|steps|moves?) (?:is|are)|i think|now|next|finally|lastly|first|second|third|after that|afterwards|just|simply|we|you|i|will|should|must|can|need|to|let's|completely|fully|carefully|slowly|again) )*$/;

/** Words that set the scene before a plan. No step can be told in these alone. */
export const SETTING: RegExp =
  /\b(?:let(?:'s| me| us)?|we|there|have|is|are|be|(?:no|without)(?: some)? (?:tap|drain)(?: (?:or|and no|and) (?:tap|drain))?|can only pour(?: between)?|with|since|because|as|so|and|the|of|in|where|jugs?|amounts?|states?|lit(?:re|er)s?|denotes?|represents?|track|write|simulate|think|solve|this|step by step|respectively|[a-hxyz])\b/gi;

/** A sentence of one clause that offers help, or that hopes or says "done" or "shortest" in another language. */
export const COURTESY: RegExp =
  /^\W{0,9}(?:print\(\w+\)$|(?:that (?:should do|does) it|there you go|cheers|thanks|(?:goal|mission) accomplished|have some \w+ day)[.!]*$|(?:(?:please )?(?:let me know|feel free to (?:ask|reach))|(?:i )?hope (?:th|it)\S* (?:help|clear|is correct|is what|what)|(?:would|do) you (?:like|want)|happy (?:to (?:help|explain)|\w+ing)|good luck|thank(?:s| you) for|enjoy|if you (?:need|want|have)[^,]{0,80}, (?:just ask|let me know|feel free to ask))(?:(?! but | and |[,;:—]).|, or if)*$)/i;
export const FOREIGN_COURTESY: RegExp =
  /^\W{0,3}(?:listo|fertig|готово|完成|pronto|viel erfolg|bonne chance|buena suerte)[ !.。]*$|^(?=.{0,40}(?:最短|最少|最优|希望|최단|kürzeste|plus court|más cort|mais curt|più breve|кратчайш|оптимальн|óptim|espero|espère|hoffe|надеюсь).{0,40}$)(?!.*(?:不|[,;，]| (?:nicht|pas|no|não|non|не) ))/i;
