"""The grammar of a sentence.

It gives a sentence its shape and leaves word order within a clause free. Terminals are classes
of phrases (`phrases.py`), and each verb says which parts of a clause it takes (`actions.py`).
"""

from typing import Final

GRAMMAR: Final = r"""
sentence: step (JOINT step)*
step: lead* clause tail*

// "When this Unit attacks," and "... if you control a Relic"
lead: (_subordinate | ADVERB | DURATION | each) PAUSE
tail: _subordinate
_subordinate: TURN_TIME | when | if | while
when: WHEN _clauses
if: IF _clauses
while: WHILE _clauses
_clauses: clause (LOGIC clause)*

clause: subject? MAY? VERB things? _part*
      | subject? MAY? CHOOSE
      | subject? grants _part*   // "Taunt", "This Unit cannot attack"
      | quantity _part*          // "... and 2 damage to the enemy"
      | FACT
subject: things | _figure
_part: grants | quantity | stat_of | equal | plus | each | towards | into | out_of
     | both_stats | gaining
     | ADVERB | DURATION | PERIOD | QUALITY | LIMIT | BY | CHANGE | TIMES | DESTINATION
     | TO_NUMBER | SHIFT | PILE

grants: _grant (AND_GRANT _grant)*
_grant: KEYWORD | BONUS | QUOTE
quantity: SIZE? MEASURE
equal: COMPARE _amount
plus: PLUS _amount
each: FOR_EACH (thing | counters | COUNTED)
towards: PREPOSITION things
gaining: GAINING grants
into: INTO _place
out_of: OUT_OF _place
_place: WHOSE? ZONE

_amount: NUMBER | _figure | scaled
_figure: stat_of | number_of
scaled: SCALE _amount
stat_of: (OWNER | head POSSESSIVE) STAT | STAT_OF thing | BEST thing
both_stats: (OWNER | head POSSESSIVE) BOTH_STATS | BOTH_STATS_OF thing
number_of: NUMBER_OF (thing | counters | COUNTED)
counters: COUNTERS_ON thing

things: thing (AND_THING thing)*
thing: PRONOUN | WHOLE_HAND
     | head _modifier* (compared | varying)?
     | _describer* SIZED? COPY_OF thing
head: _describer* (NOUN (ALSO NOUN)* | SIZED TOKEN_NOUN* (NEW_NAME TOKEN_NOUN?)?)
_describer: DETERMINER | ADJECTIVE COMMA? | negated
negated: NON ADJECTIVE COMMA?
_modifier: MODIFIER | within | having | bounded | related | named
within: WITHIN _place
having: WITH _trait (AND_TRAIT _trait)*
_trait: TRAIT | QUOTED_TRAIT
bounded: WITH BOUND STAT | WITH_STAT BOUND
related: RELATION (PRONOUN | head)
named: NAMED NAME
// These end in a phrase that would take any later modifier, so they come last.
varying: VARYING _amount
compared: WITH_STAT COMPARE _amount

%declare ADJECTIVE ADVERB ALSO AND_GRANT AND_THING AND_TRAIT BONUS BOUND BY CHANGE CHOOSE COMMA
%declare COMPARE COPY_OF COUNTERS_ON DESTINATION DETERMINER DURATION FACT FOR_EACH IF INTO JOINT
%declare KEYWORD LIMIT LOGIC MAY MEASURE MODIFIER NAME NAMED NEW_NAME NON NOUN NUMBER NUMBER_OF
%declare OUT_OF OWNER PAUSE PERIOD PLUS POSSESSIVE PREPOSITION PRONOUN QUALITY QUOTE QUOTED_TRAIT
%declare RELATION SCALE SIZE SIZED STAT STAT_OF TIMES TRAIT TURN_TIME VERB WHEN WHILE WHOSE WITH
%declare WITH_STAT WITHIN ZONE TOKEN_NOUN TO_NUMBER BEST WHOLE_HAND SHIFT PILE
%declare VARYING BOTH_STATS BOTH_STATS_OF GAINING COUNTED
"""
