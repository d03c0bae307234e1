% Which lines of text could bear on a check, from their wording alone. It errs only toward "could".
% Reads: line(Holder, Line), role/2, printed/2, asks/2, and each line taken apart: kind/2, says/2 (a term in it),
% word/2 (a term's name) and operand/3 (a term's name and one of its arguments); called/2 gives any term's name.
% implying/1 is a keyword that stands for an ability.
% Gives: live/2, acts/2, layered/2, active/1, noticed/3, may_fit/2, contingent/1; and for each line reads/2, writes/2,
% surveys/2, in_layer/2, aimed/1, speaks/1, sweeping/1.
% A role is `pool` for a card that may be added, `subject` for what the check is about, `entry` for a listed
% effect, and `board` for anything else.
#defined line/2. #defined role/2. #defined printed/2. #defined asks/2. #defined kind/2. #defined says/2.
#defined word/2. #defined called/2. #defined operand/3. #defined joins_attackers/0. #defined is_spell/1.
#defined implying/1.

% The channels that a question reads itself. Every question reads types, and what abilities there are.
direct(Channel) :- asks(Question, _), (Question, Channel) = (
    (could_produce; mana_from), (mana_ability; mana_event; subtype(land));
    (put_counters; resolve; enter), counter_event; enter, (entering; keyword(read_ahead; compleated));
    (attacks; declare_attack), (attack; goad; hindrance; keyword(haste; defender));
    can_pay, tap_symbol; (can_pay; inspect), keyword(haste)).
direct(mana_trigger) :- asks(mana_from, (pools; triggers)).
needed(Channel) :- direct(Channel).
basic(all; type(creature; kindred; land; planeswalker; battle); subtype(land); abilities).
basic(subtype(battle, "Siege")) :- direct(attack).
needed(Channel) :- basic(Channel).
needed(type).
needed(name) :- asks(mana_from, triggers).
needed(supertype; subtype(creature; artifact; enchantment; planeswalker; battle); color; power; toughness; goad) :-
    asks(inspect, _).

% What a line that may be live reads is needed in turn.
heeded(Line) :- working(_, Line).
heeded(Line) :- may_last(_, Line, _).
heeded_says(Term) :- heeded(Line), says(Line, Term).
needed(Channel) :- reads(_, Channel).
reads(Line, Channel) :- heeded(Line), word(Line, Word), (Word, Channel) = (
    supertype, supertype; (color; colors_of; colorless; monocolored; multicolored), color; (name; same_name; most_alike), name;
    (power; switch_pt), power; (toughness; switch_pt), toughness; (mana_value; devotion; symbols), mana_value;
    goaded, goad; (counter; counters; modified; power; toughness), counters;
    (shares_a_type; creature_type; party), subtype(creature); (enchanted; equipped; modified; attached_to; bearing), attachments).
reads(Line, color) :- heeded(Line), operand(Line, (of; has_stat; whose; greatest; least; total), colors).
reads(Line, Term) :- heeded(Line), says(Line, Term), called(Term, (keyword; type; subtype)).
reads(Line, type) :- heeded(Line), operand(Line, distinct, type).
reads(Line, subtype(enchantment, "Aura"; artifact, "Equipment")) :- reads(Line, attachments).
% 205.1a: subtypes go with their card type.
reads(Line, type(Family)) :- reads(Line, (subtype(Family); subtype(Family, _))).
reads(Line, subtype(Family)) :- heeded(Line), says(Line, subtype(Family, (all; chosen(_)))).

% A trait belongs to a channel. Keywords and subtypes are needed one by one.
trait(Trait) :- printed(_, Trait).
trait(Trait) :- operand(_, (add; set; remove; never; grant), Trait).
under(Trait, Channel) :- trait(Trait), called(Trait, Name), (Name, Channel) = (
    type, type; supertype, supertype; color, color; name, name; power, power; toughness, toughness;
    cost, mana_value; (loyalty; defense), counters; layout, all).
under(type(Type), type(Type)) :- trait(type(Type)).
under(subtype(Family, Name), (subtype(Family); subtype(Family, Name))) :- trait(subtype(Family, Name)).
under(keyword(Keyword), keyword(Keyword)) :- trait(keyword(Keyword)).
under(keyword(Keyword, Number), keyword(Keyword)) :- trait(keyword(Keyword, Number)).
noticed(Holder, Trait, Channel) :- role(Holder, pool), printed(Holder, Trait), under(Trait, Channel), needed(Channel).
% Doubt about a whole channel, or an edit that replaces it, touches each member.
touches(keywords, keyword(Keyword)) :- needed(keyword(Keyword)).
touches(subtype(Family), subtype(Family, Name)) :- needed(subtype(Family, Name)).
touches(type, type(Type)) :- needed(type(Type)).
touches(pt, Stat) :- needed(Stat), Stat = (power; toughness).
touches(Channel, Channel) :- needed(Channel).

% What a line may change through the layers...
edits(Line, Channel) :- operand(Line, (add; set; remove; never; grant), Trait), under(Trait, Channel), needed(Channel).
edits(Line, Channel) :- says(Line, set(type(_))), touches(type, Channel).
edits(Line, Channel) :- says(Line, set(subtype(Family, _))), touches(subtype(Family), Channel).
edits(Line, Channel) :-
    operand(Line, (add; remove), subtype(Family, (all; chosen(_)))), touches(subtype(Family), Channel).
edits(Line, Channel) :- says(Line, clear(Whole)), touches(Whole, Channel).
edits(Line, Channel) :- word(Line, Word), touches(Whole, Channel), (Word, Whole) = (
    (lose_abilities; lose_nonmana_abilities), (abilities; keywords); (base_pt; boost; switch_pt), pt; goad, goad).
edits(Line, mana_ability) :- word(Line, grant), adds_mana(Line), needed(mana_ability).
edits(Line, abilities) :- word(Line, modify), rules(Line, _, _), gives_ability(Line).
gives_ability(Line) :- says(Line, grant(Ability)), Ability != triggered(other, other), not called(Ability, activated).
gives_ability(Line) :- gives_keyword(Line).
gives_keyword(Line) :- says(Line, Keyword), implying(Keyword).
adds_mana(Line) :- says(Line, (add(_, _); unread(mana_ability, _))).
clouds(Line, Channel, Reach) :-
    says(Line, unread(Channel, Reach)), touches(Channel, _), Channel != mana_ability,
    not says(Line, grant(activated(other, unread(Channel, Reach)))).
clouds(Line, mana_ability, Reach) :-
    says(Line, (static(_, unread(mana_ability, Reach)); until(unread(mana_ability, Reach)))), needed(mana_ability).
alters(Line, Filter) :- edits(Line, _), says(Line, modify(Filter, Edit)), not confined(Edit, _).
alters(Line, Filter) :- edits(Line, Channel), says(Line, modify(Filter, Edit)), confined(Edit, Channel).
% An edit that is known to keep to these channels.
confined(Edit, (power; toughness)) :- called(Edit, (boost; base_pt)).
confined(set(color(Color)), color) :- says(_, set(color(Color))).
confined(add(keyword(Name)), keyword(Name)) :- says(_, add(keyword(Name))), not implying(keyword(Name)).
confined(both(First, Second), (One; Other)) :- says(_, both(First, Second)), confined(First, One), confined(Second, Other).
alters(Line, self) :- edits(Line, _), word(Line, (define; as_copy)).
alters(Line, Reach) :- clouds(Line, Channel, Reach), not of_rules(Channel).
writes(Line, Channel) :- edits(Line, Channel), not only_gives(Line, Channel).
% What a given ability does is put down to the line that gave it, so no other line need read that it was given.
only_gives(Line, abilities) :-
    gives_ability(Line), not word(Line, lose_abilities), not word(Line, lose_nonmana_abilities), not gives_keyword(Line).
gift(Line) :- edits(Line, _), gives_ability(Line).
writes(Line, gift(Line)) :- gift(Line).
reads(Line, gift(Line)) :- gift(Line), heeded(Line).
% 305.7: these take keywords away too.
strips(Line) :- says(Line, set(subtype(land, _))).
strips(Line) :- clouds(Line, (all; abilities; subtype(land)), _).
writes(Line, Channel) :- strips(Line), touches(keywords, Channel).
writes(Line, Channel) :- clouds(Line, Whole, _), not of_rules(Whole), touches(Whole, Channel).
writes(Line, Channel) :- kind(Line, keyword), says(Line, Keyword), own_keyword(Keyword, Channel), needed(Channel).
own_keyword(keyword(Name), keyword(Name)) :- says(_, keyword(Name)).
own_keyword(keyword(Name, Number), keyword(Name)) :- says(_, keyword(Name, Number)).

% ...and what it may change about the rules.
of_rules(mana_event; mana_trigger; counter_event; entering; attack; tap_symbol).
rules(Line, Channel, Reach) :- clouds(Line, Channel, Reach), of_rules(Channel).
rules(Line, Channel, any) :- operand(Line, Name, Term), called(Term, Event), needed(Channel), (Name, Event, Channel) = (
    replace, (tapped_for_mana; adds_mana), mana_event; (triggered; when), (tapped_for_mana; adds_mana), mana_trigger;
    (replace; forbid), (puts; proliferates), counter_event).
rules(Line, entering, Filter) :- says(Line, replace(enters(Filter), _)), needed(entering).
rules(Line, attack, Filter) :- says(Line, combat(Filter, _)), needed(attack).
rules(Line, tap_symbol, Filter) :- says(Line, as_though(Filter, _, activate)), needed(tap_symbol).
reaches(Line, Filter) :- alters(Line, Filter).
reaches(Line, Filter) :- rules(Line, _, Filter).
outward(Line) :- reaches(Line, Filter), Filter != self.

% A line is aimed if it reaches only what it singles out.
singles_out(self; host).
singles_out(Target) :- called(Target, target).
aimed(Line) :- reaches(Line, _), not says(Line, grant(static(_, _))), singles_out(Filter) : reaches(Line, Filter).

% A line that speaks of attacks is sweeping if it may do so of a creature that it doesn't single out.
speaks(Line) :- rules(Line, attack, _).
speaks(Line) :- says(Line, unread(all, _)).
sweeping(Line) :- speaks(Line), reaches(Line, Filter), not singles_out(Filter).
sweeping(Line) :- word(Line, (needs; joins; unread)).
% 609.4: whether the rules hinder an attack turns on these.
writes(Line, hindrance) :- speaks(Line), word(Line, (despite; unread)), needed(hindrance).

% 113.3: a static ability or a mana trigger works from where it is. Any other has to resolve.
standing(Line) :- kind(Line, (static; keyword; as_copy)).
hears_mana(Line) :- operand(Line, (triggered; when), Term), called(Term, (tapped_for_mana; adds_mana)).
hears_mana(Line) :- says(Line, unread(mana_trigger, _)).
standing(Line) :- kind(Line, triggered), hears_mana(Line), direct(mana_trigger), not word(Line, until).
working(Holder, Line) :- line(Holder, Line), standing(Line), reaches(Line, _).
working(Holder, Line) :- line(Holder, Line), kind(Line, keyword), writes(Line, keyword(_)).
working(Holder, Line) :- line(Holder, Line), says(Line, keyword(Keyword, _)), standing(Line), needed(keyword(Keyword)).
working(Holder, Line) :- line(Holder, Line), role(Holder, entry), reaches(Line, _).
working(Holder, Line) :- line(Holder, Line), role(Holder, subject), asks(resolve, _).
working(Holder, Line) :- line(Holder, Line), adds_mana(Line), role(Holder, subject), needed(mana_ability).
working(Holder, Line) :- line(Holder, Line), adds_mana(Line), heeded_says(could_produce(_)).

% A card goes under the effects for an ability that resolves. A permanent card does so for an unread ability only if
% that could touch the question directly, and not at all if it has something to do on the battlefield instead.
resolving(Holder, Line) :- line(Holder, Line), role(Holder, pool), not standing(Line), outward(Line).
may_last(Holder, Line, always) :- resolving(Holder, Line), is_spell(Holder).
may_last(Holder, Line, always) :- resolving(Holder, Line), rules(Line, _, _).
may_last(Holder, Line, if_idle) :- resolving(Holder, Line), clouds(Line, Channel, _), direct(Channel).
may_last(Holder, Line, if_idle) :- resolving(Holder, Line), edits(Line, _), word(Line, until).
lasting(Holder, Line) :- may_last(Holder, Line, always).
lasting(Holder, Line) :- may_last(Holder, Line, if_idle), not stands(Holder).
stands(Holder) :- line(Holder, Line), standing(Line), outward(Line).
live(Holder, Line) :- lasting(Holder, Line).
live(Holder, Line) :- working(Holder, Line).

acts(Holder, Line) :- live(Holder, Line), outward(Line), standing(Line).
acts(Holder, Line) :- lasting(Holder, Line).
layered(Holder, Line) :- live(Holder, Line), alters(Line, _).

% 613.7: timestamps decide only between effects in one layer. Boosts add up in any order, unless one reads a size.
in_layer(Line, Layer) :- layered(_, Line), operand(Line, (add; set; remove; never), Trait), called(Trait, Name),
    (Name, Layer) = (name, text; (type; supertype; subtype), type; color, color; keyword, ability).
in_layer(Line, Layer) :- layered(_, Line), word(Line, Word), (Word, Layer) = (
    (grant; lose_abilities; lose_nonmana_abilities), ability; clear, (type; color; ability); base_pt, size;
    (goad; unread), last).
in_layer(Line, boost) :-
    layered(_, Line), word(Line, boost), layered(_, Other), word(Other, boost), word(Other, (power; toughness)).
needed(granted_layers) :- heeded_says(grant(static(_, Effect))), not changes_rules(Effect).
changes_rules(Effect) :- called(Effect, (combat; replace; forbid; as_though)).

% An added card also matters by being there: where it is counted, chosen or changed, or can take part in combat.
% The filters of an event or of a combat effect only test what takes part anyway.
testing(tapped_for_mana; adds_mana; puts; enters; combat; among; needs; joins; as_though; aims; card; keyword).
testing(add; set; remove; never; grant; clear; modify; unread; as; both; either; non; whose; where; locked).
filter(any; everything; colorless; monocolored; multicolored; enchanted; equipped; modified).
filter(Term) :- called(Term, Name), Name = (
    type; supertype; subtype; color; name; keyword; status; counter; controller; owner; has_stat; non; attached_to;
    bearing; whose; where; same_name).
pair(both(First, Second), (First; Second)) :- says(_, both(First, Second)).
pair(either(First, Second), (First; Second)) :- says(_, either(First, Second)).
filter(Term) :- pair(Term, Inner), filter(Inner).
surveys(Line, Filter) :-
    live(_, Line), operand(Line, Name, Filter), filter(Filter), not testing(Name), not of_a_kind(Name, Filter),
    not idle_cost(Line, Name).
% A cost is taken as paid, so what could pay it matters only if the ability looks at that, or at what is left.
idle_cost(Line, choose) :- word(Line, choose), not word(Line, paid).
of_a_kind((counter; counters; unspent), any).
surveys(Line, Filter) :- live(_, Line), alters(Line, Filter), Filter != self.
surveys(Line, any) :- live(_, Line), word(Line, devotion).
surveys(check, type(planeswalker; battle)) :- needed(attack).
surveys(attackers, type(creature)) :- joins_attackers.
surveys(Line, subtype(enchantment, "Aura"; artifact, "Equipment")) :- live(_, Line), reads(Line, attachments).

% Its printed types decide, unless it changes them itself: another card that could do so surveys it too.
tested(Filter) :- surveys(_, Filter).
tested(Inner) :- tested(Term), pair(Term, Inner).
narrows(whose(Inner, Stat, Test, Amount), Inner) :- tested(whose(Inner, Stat, Test, Amount)).
narrows(where(Inner, Condition), Inner) :- tested(where(Inner, Condition)).
narrows(subtype(Family, Name), type(Family)) :- tested(subtype(Family, Name)), Family = (land; planeswalker; battle).
tested(Inner) :- narrows(_, Inner).
unfit((self; host; it; paid; nothing), Holder) :- role(Holder, pool).
unfit(Filter, Holder) :- tested(Filter), role(Holder, pool), called(Filter, (target; player; card)).
unfit(type(Type), Holder) :-
    tested(type(Type)), role(Holder, pool), not printed(Holder, type(Type)), not shifts(Holder).
shifts(Holder) :- line(Holder, Line), standing(Line), says(Line, (add(type(_)); set(type(_)); unread((type; all), _))),
    alters(Line, self).
unfit(subtype(Family, Name), Holder) :-
    tested(subtype(Family, Name)), Name != all, not tested_choice(Name), role(Holder, pool),
    not printed(Holder, subtype(Family, Name)), not alters_itself(Holder).
unfit(name(Name), Holder) :-
    tested(name(Name)), not tested_choice(Name), role(Holder, pool), not printed(Holder, name(Name)),
    not printed(Holder, layout(_)), not alters_itself(Holder).
tested_choice(chosen(Key)) :- tested((subtype(_, chosen(Key)); name(chosen(Key)))).
alters_itself(Holder) :- line(Holder, Line), alters(Line, self).
unfit(Term, Holder) :- narrows(Term, Inner), unfit(Inner, Holder).
unfit(both(First, Second), Holder) :- tested(both(First, Second)), unfit((First; Second), Holder).
unfit(either(First, Second), Holder) :- tested(either(First, Second)), unfit(First, Holder), unfit(Second, Holder).
% The channels by which that goes.
sorting(Channel) :- needed(Channel), Channel = (all; type; type(_); subtype(_); subtype(_, _); name).
may_fit(Filter, Holder) :- surveys(_, Filter), role(Holder, pool), not unfit(Filter, Holder).

% A card is passive if all it can do is replace or forbid the event, or add mana to it, whatever else has been added.
passive(mana_event; counter_event).
passive(mana_trigger) :- not asks(mana_from, triggers).
active(Holder) :- live(Holder, Line), surveys(Line, _).
active(Holder) :- acts(Holder, Line), alters(Line, _).
active(Holder) :- acts(Holder, Line), rules(Line, Channel, _), not passive(Channel).

% A source whose mana depends on more than the source.
contingent(Holder) :- live(Holder, Line), role(Holder, subject), adds_mana(Line), word(Line, Word), Word = (
    count; party; most_alike; of; greatest; least; total; distinct; devotion; history; players; could_produce; colors_of; identity;
    chosen; x; any_number; paid; if; compare; is; unstated).

% 602.5, 603.2d: bans on activating, and effects that make a mana trigger fire again.
direct(activating) :- asks(mana_from, _).
direct(triggers) :- asks(mana_from, (pools; triggers)).
of_rules(activating; triggers).
testing(activations; triggers_again).
rules(Line, activating, Filter) :-
    says(Line, forbid(activations(Filter, Kind))), Kind != nonmana, Kind != loyalty, needed(activating).
rules(Line, triggers, Filter) :- says(Line, triggers_again(Filter, any)), needed(triggers).
changes_rules(Effect) :- called(Effect, triggers_again).
% What is tapped for a cost matters only if something else looks at what is tapped.
reads_tapped :- heeded(Line), says(Line, status(tapped)), not word(Line, spend).
idle_cost(Line, spend) :- says(Line, spend((tap; untap), _, _)), not reads_tapped.

#show live/2. #show acts/2. #show lasting/2. #show layered/2. #show active/1. #show noticed/3. #show may_fit/2.
#show reads/2. #show writes/2. #show surveys/2. #show in_layer/2. #show aimed/1. #show speaks/1. #show sweeping/1.
#show gift/1. #show contingent/1. #show needed/1. #show basic/1. #show direct/1. #show sorting/1.
