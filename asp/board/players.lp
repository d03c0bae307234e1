% The players.  Reads: seat/2, given_team/2, given_life/2, given_history/3.
% Gives: player/1, teammates/2, opponents/2, life/2.
#defined seat/2. #defined active/1. #defined given_team/2. #defined given_life/2. #defined given_monarch/1.
#defined given_history/3. #defined in_mana_pool/3. #defined given_starting_life/2. #defined given_speed/2.
#defined given_library/2.

player(Player) :- seat(Player, _).

% 102.2, 102.3: a player's opponents are all who are not on their team.
teammates(Player, Player) :- player(Player).
teammates(Player, Other) :- given_team(Player, Team), given_team(Other, Team).
opponents(Player, Other) :- player(Player), player(Other), not teammates(Player, Other).

% 119.1: a player starts at 20 life, unless the variant says otherwise.
starting_life(Player, Life) :- given_starting_life(Player, Life).
starting_life(Player, 20) :- player(Player), not given_starting_life(Player, _).
life(Player, Life) :- given_life(Player, Life).
life(Player, Life) :- starting_life(Player, Life), not given_life(Player, _).
