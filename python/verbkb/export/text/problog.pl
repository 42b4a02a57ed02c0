% object_relation(Attribute, A, B, Relation) compares two nouns, frame_relation(Attribute, Verb,
% SlotA, SlotB, Relation) two slots of a verb, and implied(Attribute, A, B, Relation) the
% participants of the stated events. Relation is greater, similar or less.

fact(_, _) :- fail.
fact(_, _, _) :- fail.
fact(_, _, _, _) :- fail.
fact(_, _, _, _, _) :- fail.
kind(_, _) :- fail.
vk_next(_, _, _) :- fail.
vk_isa(_, _) :- fail.
vk_step(_, _, _, _, _, _, _, _, _) :- fail.
% vk_works(Kind, Rule, Conclusion): a rule holds or fails once for each event.
vk_works(_, _, _) :- fail.
vk_pair(_, _, _, _) :- fail.
vk_frames(_, _) :- fail.
vk_frame(_, _, _, _, _) :- fail.

% ProbLog finds a clause quickly only if it is given one argument.
vk_applies(V0, A0, P0, Kind, V, A, P, Id) :-
    vk_step(V0, Arguments, Phrase, Kind, Guards, V, A, P, Id),
    Arguments = A0,
    Phrase = P0,
    vk_met(Guards).

vk_chain(Place, Place).
vk_chain(Start, Place) :- vk_onward(Start, Next), vk_chain(Next, Place).

% What is both derived and denied is disputed, and neither holds nor is denied unless it was stated.
vk_answer(holds, V, A, P) :- vk_stated(V, A, Stated), vk_shortened(holds, Stated, P).
vk_answer(holds, V, A, P) :- vk_follows(holds, V, A, P), \+ vk_refuted(V, A, P).
vk_answer(denied, V, A, P) :- vk_follows(denied, V, A, P), \+ vk_follows(holds, V, A, P).
vk_answer(disputed, V, A, P) :- vk_follows(holds, V, A, P), vk_refuted(V, A, P).

vk_refuted(V, A, P) :- vk_shortened(holds, P, Denied), vk_follows(denied, V, A, Denied).

% Chaining is not told the question, so ProbLog grounds it once for all questions.
vk_follows(Sign, V, A, P) :- vk_conclusion(Found), Found = c(Sign, V, A, P).
vk_conclusion(c(Sign, V, A, P)) :- vk_stated(V0, A0, P0), vk_leads(V0, A0, P0, Sign, V, A, P).

object_relation(Attribute, A, B, Relation) :- vk_pair(A, B, Attribute, Relation).
object_relation(Attribute, A, B, Relation) :-
    vk_mirror(Relation, Mirrored),
    vk_pair(B, A, Attribute, Mirrored).

vk_mirror(greater, less).
vk_mirror(similar, similar).
vk_mirror(less, greater).

frame_relation(Attribute, Verb, SlotA, SlotB, Relation) :-
    vk_frames(Verb, Frames),
    vk_frame(Frames, Attribute, SlotA, SlotB, Relation).

implied(Attribute, A, B, Relation) :-
    vk_stated(Verb, Arguments, Phrase),
    vk_compared(Arguments, Phrase, SlotA, A, SlotB, B),
    frame_relation(Attribute, Verb, SlotA, SlotB, Relation).

vk_compared(e(S, O), _, subject, S, object, O).
vk_compared(e(_, O), p(K, Z), object, O, K, Z).
vk_compared(e(S), p(K, Z), subject, S, K, Z).
