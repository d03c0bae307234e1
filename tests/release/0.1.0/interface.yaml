python:
  Answer:
  - details
  - explanation
  - notes
  AnyorderError:
  - is Exception
  - is BaseException
  Characteristics:
  - is Answer
  - card_types
  - colors
  - controller
  - details
  - explanation
  - goaded
  - has_haste
  - mana_value
  - notes
  - power
  - subtypes
  - supertypes
  - toughness
  CheckResult:
  - answer
  - check
  - explanation
  - file
  - message
  - notes
  - ok
  - partial
  - question
  - scenario
  - status
  - to_dict
  - unread
  CheckResult.to_dict:
  - '[0] self'
  - needs self
  CounterOutcomes:
  - is Answer
  - counters
  - details
  - explanation
  - notes
  - order_matters
  - ways
  Entering:
  - is Answer
  - counters
  - details
  - explanation
  - mana_value
  - notes
  - order_matters
  - permanent_x
  - trigger_x
  Findings:
  - is Answer
  - details
  - explanation
  - notes
  - sets
  IncompleteError:
  - is AnyorderError
  - is Exception
  - is BaseException
  - partial
  - unread
  InputError:
  - is AnyorderError
  - is Exception
  - is BaseException
  LegalAttacks:
  - is Answer
  - count
  - declarations
  - details
  - explanation
  - max_requirements
  - must_attack
  - notes
  - options
  Legality:
  - is Answer
  - __bool__
  - details
  - explanation
  - legal
  - notes
  Legality.__bool__:
  - '[0] self'
  - needs self
  LimitError:
  - is AnyorderError
  - is Exception
  - is BaseException
  ManaOutcomes:
  - is Answer
  - details
  - explanation
  - notes
  - order_matters
  - pools
  - triggers
  - ways
  Production:
  - is Answer
  - details
  - explanation
  - notes
  - types
  Scenario:
  - check
  - error
  - file
  - name
  - questions
  - run
  Scenario.check:
  - '[0] self'
  - needs self
  Scenario.run:
  - '[0] self'
  - needs self
  - '[1] number'
  - needs number
  Unread:
  - is tuple
  - card
  - line
  - reason
  - '[0] card'
  - '[1] line'
  - '[2] reason'
  attacks:
  - '[0] player'
  - player=None
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
  can_pay:
  - '[0] card'
  - needs card
  - '[1] symbol'
  - symbol='T'
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
  check:
  - '[0] *'
  could_produce:
  - '[0] card'
  - needs card
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
  declare_attack:
  - '[0] declaration'
  - needs declaration
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
  enter:
  - '[0] *'
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
  find:
  - '[0] pool'
  - needs pool
  - needs up_to
  - where=None
  - unless=None
  - controller=None
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
  inspect:
  - '[0] card'
  - needs card
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
  load:
  - '[0] source'
  - needs source
  - file='<scenario>'
  - strict=True
  loads:
  - '[0] text'
  - needs text
  - file='<text>'
  - strict=True
  mana_from:
  - '[0] card'
  - needs card
  - tap=None
  - ability=None
  - x=None
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
  put_counters:
  - '[0] to'
  - needs to
  - '[1] counters'
  - needs counters
  - by=None
  - cause='effect'
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
  resolve:
  - '[0] card'
  - needs card
  - targets=None
  - controller=None
  - ability=None
  - source=None
  - chosen=None
  - x=None
  - battlefield=
  - opponent=
  - effects=
  - cards=
  - state=
commands:
  anyorder:
  - -h
  - --help
  - --version
  anyorder produce:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - --with VALUE repeated
  - --opponent VALUE repeated
  - --attach VALUE repeated
  - --effect VALUE repeated
  - --opponent-effect VALUE repeated
  - --json
  - --timeout VALUE
  anyorder tap:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - --with VALUE repeated
  - --opponent VALUE repeated
  - --attach VALUE repeated
  - --effect VALUE repeated
  - --opponent-effect VALUE repeated
  - --json
  - --ability VALUE
  - --x VALUE
  - --timeout VALUE
  anyorder counters:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - --enter
  - --put VALUE repeated
  - --x VALUE
  - --by VALUE
  - --by you
  - --by opponent
  - --cause VALUE
  - --cause effect
  - --cause cost
  - --cause combat_damage
  - --cause turn_based
  - --with VALUE repeated
  - --opponent VALUE repeated
  - --attach VALUE repeated
  - --effect VALUE repeated
  - --opponent-effect VALUE repeated
  - --json
  - --timeout VALUE
  anyorder check:
  - -h
  - --help
  - '[0] VALUE+'
  - needs [0]
  - --json
  - --html VALUE
  - -q
  - --quiet
  - --timeout VALUE
  anyorder serve:
  - -h
  - --help
  - --port VALUE
  - --host VALUE
  - --allow-host VALUE repeated
  - --timeout VALUE
  anyorder find:
  - -h
  - --help
  - --timeout VALUE
  anyorder deck:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - --against VALUE
  - --json
  - --timeout VALUE
  anyorder sweep:
  - -h
  - --help
  - '[0] VALUE?'
  - --up-to VALUE
  - --only VALUE
  - --only mana
  - --only counters
  - --source VALUE repeated
  - --jobs VALUE
  - --scheduler VALUE
  - --csv VALUE
  - --every-source
  anyorder card:
  - -h
  - --help
  - '[0] VALUE+'
  - needs [0]
  - --terms
  - --json
  - --timeout VALUE
  anyorder cards:
  - -h
  - --help
  anyorder import:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - --timeout VALUE
  anyorder schema:
  - -h
  - --help
  - --timeout VALUE
  anyorder facts:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - --timeout VALUE
  anyorder find order-matters:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - --from VALUE repeated
  - --up-to VALUE
  - --controller VALUE
  - --controller you
  - --controller opponent
  - --with VALUE repeated
  - --opponent VALUE repeated
  - --attach VALUE repeated
  - --effect VALUE repeated
  - --opponent-effect VALUE repeated
  - --json
  - --put VALUE
  - --scenarios
  - --timeout VALUE
  anyorder find produces:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - --from VALUE repeated
  - --up-to VALUE
  - --controller VALUE
  - --controller you
  - --controller opponent
  - --with VALUE repeated
  - --opponent VALUE repeated
  - --attach VALUE repeated
  - --effect VALUE repeated
  - --opponent-effect VALUE repeated
  - --json
  - --types VALUE
  - --scenarios
  - --timeout VALUE
  anyorder find scenario:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - --json
  - --scenarios
  - --timeout VALUE
  anyorder cards update:
  - -h
  - --help
  - --from VALUE
  - --api VALUE
  - --date VALUE
  - --jobs VALUE
  anyorder cards compile:
  - -h
  - --help
  - '[0] VALUE'
  - needs [0]
  - -o VALUE
  - --output VALUE
  - --date VALUE
  - --jobs VALUE
  anyorder cards coverage:
  - -h
  - --help
  - --list VALUE?
  - --all
  - --json
runs:
  produce 'Mirror Fen' --with 'Reed Bank' --json:
  - exit 0
  - .cards str
  - .results[].answer
  - .results[].check int
  - .results[].file str
  - .results[].question str
  - .results[].scenario str
  - .results[].status str
  - .rules str
  - .version int
  produce 'Shy Spring' --json:
  - exit 3
  - .cards str
  - .results[].answer
  - .results[].check int
  - .results[].file str
  - .results[].question str
  - .results[].scenario str
  - .results[].status str
  - .results[].unread[].card str
  - .results[].unread[].line int
  - .results[].unread[].reason str
  - .rules str
  - .version int
  produce 'No Such Card' --json:
  - exit 2
  - .cards str
  - .results[].check
  - .results[].file str
  - .results[].message str
  - .results[].question
  - .results[].scenario
  - .results[].status str
  - .rules str
  - .version int
  tap 'Reed Bank' --with 'Triple Tide' --opponent 'Red Dusk' --json:
  - exit 0
  - .cards str
  - .results[].answer
  - .results[].check int
  - .results[].file str
  - .results[].question str
  - .results[].scenario str
  - .results[].status str
  - .rules str
  - .version int
  counters 'Fen Scribe' --put '2 +1/+1' --with 'Kind Soil' --json:
  - exit 0
  - .cards str
  - .results[].answer
  - .results[].check int
  - .results[].file str
  - .results[].question str
  - .results[].scenario str
  - .results[].status str
  - .rules str
  - .version int
  check failing.yaml --json:
  - exit 1
  - .cards str
  - .results[].answer
  - .results[].check int
  - .results[].file str
  - .results[].message str
  - .results[].question str
  - .results[].scenario str
  - .results[].status str
  - .rules str
  - .version int
  check missing.yaml --json:
  - exit 2
  - .cards str
  - .results[].check
  - .results[].file str
  - .results[].message str
  - .results[].question
  - .results[].scenario
  - .results[].status str
  - .rules str
  - .version int
  find order-matters 'Old Bog' --from 'mana replacements' --json:
  - exit 0
  - .cards str
  - .results[].answer
  - .results[].check int
  - .results[].file str
  - .results[].question str
  - .results[].scenario str
  - .results[].status str
  - .rules str
  - .version int
  deck deck.txt --json:
  - exit 3
  - .against
  - .card_data str
  - .cards int
  - .combinations[].applies_to[] str
  - .combinations[].choices.battlefield[].card str
  - .combinations[].counter
  - .combinations[].counter str
  - .combinations[].effects[] str
  - .combinations[].kind str
  - .combinations[].opponents[]
  - .combinations[].outcomes[].order[].counters.+1/+1 int
  - .combinations[].outcomes[].order[].effect str
  - .combinations[].outcomes[].order[].mana str
  - .combinations[].outcomes[].result str
  - .combinations[].outcomes[].result.+1/+1 int
  - .combinations[].outcomes[].start str
  - .combinations[].outcomes[].start.+1/+1 int
  - .commanders[] str
  - .commanders_guessed bool
  - .file str
  - .not_understood[].card str
  - .not_understood[].lines[] int
  - .rules str
  - .sources[].card str
  - .sources[].complete bool
  - .sources[].notes[]
  - .sources[].types[]
  - .sources[].types[] str
  - .status str
  - .unknown[] str
  - .unknown_lines[].file str
  - .unknown_lines[].line int
  - .unknown_lines[].name str
  - .unknown_lines[].suggestions[] str
  - .unread[].card str
  - .unread[].line int
  - .unread[].reason str
  - .up_to int
  - .version int
  card 'Fen Scribe' --json:
  - exit 0
  - .card.faces[].intrinsic[]
  - .card.faces[].lines[].line int
  - .card.faces[].lines[].meaning[] str
  - .card.faces[].lines[].status str
  - .card.faces[].lines[].terms[] str
  - .card.faces[].lines[].text str
  - .card.faces[].mana_cost str
  - .card.faces[].name str
  - .card.faces[].power str
  - .card.faces[].toughness str
  - .card.faces[].type_line str
  - .card.name str
  - .cards str
  - .rules str
  - .version int
  card 'Old Bog' --json:
  - exit 0
  - .card.faces[].intrinsic[] str
  - .card.faces[].lines[]
  - .card.faces[].mana_cost str
  - .card.faces[].name str
  - .card.faces[].type_line str
  - .card.name str
  - .cards str
  - .rules str
  - .version int
  find produces 'Mirror Fen' --types B --from 'Old Bog' --json:
  - exit 0
  - .cards str
  - .results[].answer
  - .results[].check int
  - .results[].file str
  - .results[].question str
  - .results[].scenario str
  - .results[].status str
  - .rules str
  - .version int
  cards coverage --json:
  - exit 0
  - .cards str
  - .families.attack rules that resolve.cards int
  - .families.attack rules that resolve.read int
  - .families.attack statics.cards int
  - .families.attack statics.read int
  - .families.counter replacements.cards int
  - .families.counter replacements.read int
  - .families.enters with counters.cards int
  - .families.enters with counters.read int
  - .families.mana abilities.cards int
  - .families.mana abilities.read int
  - .families.mana replacements.cards int
  - .families.mana replacements.read int
  - .families.power and toughness statics.cards int
  - .families.power and toughness statics.read int
  - .families.puts counters.cards int
  - .families.puts counters.read int
  - .families.tap symbol rules.cards int
  - .families.tap symbol rules.read int
  - .families.tapped-for-mana triggers.cards int
  - .families.tapped-for-mana triggers.read int
  - .families.type, color and ability statics.cards int
  - .families.type, color and ability statics.read int
  - .families.unclassified lines.cards int
  - .families.unclassified lines.read int
  - .rules str
  - .version int
  import puzzle.pzl:
  - exit 0
  facts failing.yaml:
  - exit 0
  tap --no-such-flag:
  - exit 2
  other exit codes:
  - FAULT 70
  - INTERRUPTED 130
  - PIPE_CLOSED 141
answers:
  could_produce:
  - .types[] str
  - .witnesses.R[].ability.card str
  - .witnesses.R[].ability.line int
  - .witnesses.R[].borrowed_from str
  - .witnesses.R[].mana str
  - .witnesses.R[].order[].effect str
  - .witnesses.R[].order[].mana str
  - .witnesses.R[].permanent str
  mana_from:
  - .order_matters bool
  - .pools[] str
  - .triggers[]
  - .ways int
  - .witnesses.R.ability.card str
  - .witnesses.R.ability.line int
  - .witnesses.R.mana str
  - .witnesses.R.order[].effect str
  - .witnesses.R.order[].mana str
  - .witnesses.R.permanent str
  - .witnesses.R.triggers[]
  - .witnesses.RRR.ability.card str
  - .witnesses.RRR.ability.line int
  - .witnesses.RRR.mana str
  - .witnesses.RRR.order[].effect str
  - .witnesses.RRR.order[].mana str
  - .witnesses.RRR.permanent str
  - .witnesses.RRR.triggers[]
  - .witnesses.WBB.ability.card str
  - .witnesses.WBB.ability.line int
  - .witnesses.WBB.mana str
  - .witnesses.WBB.order[]
  - .witnesses.WBB.permanent str
  - .witnesses.WBB.triggers[]
  can_pay:
  - .legal bool
  - .rules[] str
  inspect:
  - .card_types[] str
  - .colors[] str
  - .controller str
  - .effects[]
  - .goaded bool
  - .has_haste bool
  - .mana_value int
  - .power int
  - .subtypes[] str
  - .supertypes[]
  - .toughness int
  put_counters:
  - .counters.Fen Scribe[].+1/+1 int
  - .order_matters bool
  - .ways int
  - .witnesses.Fen Scribe[].counters.+1/+1 int
  - .witnesses.Fen Scribe[].events[].order[].counters.+1/+1 int
  - .witnesses.Fen Scribe[].events[].order[].effect str
  - .witnesses.Fen Scribe[].events[].start.+1/+1 int
  resolve:
  - .counters.Fen Scribe[].+1/+1 int
  - .order_matters bool
  - .ways int
  - .witnesses.Fen Scribe[].counters.+1/+1 int
  - .witnesses.Fen Scribe[].events[].order[].counters.+1/+1 int
  - .witnesses.Fen Scribe[].events[].order[].effect str
  - .witnesses.Fen Scribe[].events[].start.+1/+1 int
  enter:
  - .counters.Rash Cub[].+1/+1 int
  - .mana_value.Rash Cub int
  - .order_matters bool
  - .permanent_x.Rash Cub int
  - .trigger_x.Rash Cub int
  - .witnesses.Rash Cub[].counters.+1/+1 int
  - .witnesses.Rash Cub[].events[].order[].counters.+1/+1 int
  - .witnesses.Rash Cub[].events[].order[].effect str
  attacks:
  - .count int
  - .declarations[].Dawn Heron str
  - .declarations[].Rash Cub str
  - .max_requirements int
  - .method str
  - .must_attack[] str
  - .options.Dawn Heron[] str
  - .options.Rash Cub[] str
  declare_attack:
  - .legal bool
  - .method str
  - .nearest.Dawn Heron str
  - .nearest.Rash Cub str
  - .obeyed int
  - .possible int
  - .unmet[].card str
  - .unmet[].creature str
  - .unmet[].line int
  - .unmet[].rule str
  - .unmet[].says str
  - .unmet[].source str
  find:
  - .pool[] str
  - .sets[][] str
  - .up_to int
  - .witnesses[].battlefield[].card str
scenario_keys:
  version:
  - =1
  cast_from:
  - =command
  - =exile
  - =graveyard
  - =hand
  - =library
  cause:
  - =combat_damage
  - =cost
  - =effect
  - =turn_based
  direction:
  - =left
  - =right
  status:
  - =error
  - =incomplete
  symbol:
  - =Q
  - =T
  - ={Q}
  - ={T}
  pool:
  - =attack rules
  - =counter replacements
  - =land changers
  - =mana replacements
  scenario:
  - active
  - cards
  - checks
  - effects
  - name
  - needs players
  - note
  - players
  - source
  - turn_order
  - version
  players:
  - battlefield
  - commanders
  - counters
  - exile
  - graveyard
  - hand
  - history
  - life
  - mana_pool
  - monarch
  - team
  history:
  - attacked
  - cards_drawn
  - commander_casts
  - creatures_died
  - damage_taken
  - lands_entered
  - lands_played
  - life_gained
  - life_lost
  - permanents_left
  - spells_cast
  custom_card:
  - colors
  - defense
  - loyalty
  - mana_cost
  - name
  - needs name
  - needs type_line
  - oracle_text
  - power
  - toughness
  - type_line
  cards:
  - card
  - count
  - needs card
  permanent:
  - attached_to
  - card
  - chosen
  - commander
  - copy_of
  - count
  - counters
  - entered_this_turn
  - exiled
  - face_down
  - goaded_by
  - id
  - level
  - needs card
  - owner
  - protector
  - summoning_sick
  - tapped
  - timestamp
  - token
  arrival:
  - attached_to
  - card
  - cast
  - cast_from
  - chosen
  - commander
  - controller
  - convoked
  - copy_of
  - count
  - devoured
  - entered_this_turn
  - escaped
  - exiled
  - face_down
  - goaded_by
  - id
  - impending
  - kicked
  - kicked_with
  - level
  - life_paid
  - mana_spent
  - needs card
  - owner
  - protector
  - revealed
  - spell_copy
  - summoning_sick
  - tapped
  - timestamp
  - token
  - with_counters
  - x
  effect:
  - ability
  - affected
  - card
  - chosen
  - controller
  - from
  - needs card
  - targets
  - timestamp
  - x
  chosen:
  - card_name
  - color
  - colors
  - creature_type
  - direction
  - land_type
  - mode
  - number
  - player
  instruction:
  - by
  - cause
  - counters
  - needs counters
  - needs to
  - to
  search:
  - controller
  - from
  - needs from
  - needs up_to
  - up_to
  check:
  - ability
  - ask
  - ask.=card_types
  - ask.=colors
  - ask.=controller
  - ask.=count
  - ask.=counters
  - ask.=declarations
  - ask.=goaded
  - ask.=has_haste
  - ask.=legal
  - ask.=mana_value
  - ask.=max_requirements
  - ask.=must_attack
  - ask.=options
  - ask.=order_matters
  - ask.=permanent_x
  - ask.=pools
  - ask.=power
  - ask.=sets
  - ask.=subtypes
  - ask.=supertypes
  - ask.=toughness
  - ask.=trigger_x
  - ask.=triggers
  - ask.=types
  - ask.=ways
  - attacks
  - can_pay
  - chosen
  - controller
  - could_produce
  - declare_attack
  - enter
  - expect
  - expect.card_types
  - expect.colors
  - expect.controller
  - expect.count
  - expect.counters
  - expect.declarations
  - expect.goaded
  - expect.has_haste
  - expect.legal
  - expect.mana_value
  - expect.max_requirements
  - expect.must_attack
  - expect.options
  - expect.order_matters
  - expect.permanent_x
  - expect.pools
  - expect.power
  - expect.sets
  - expect.subtypes
  - expect.supertypes
  - expect.toughness
  - expect.trigger_x
  - expect.triggers
  - expect.types
  - expect.ways
  - expect_status
  - find
  - from
  - inspect
  - mana_from
  - needs attacks
  - needs can_pay
  - needs could_produce
  - needs declare_attack
  - needs enter
  - needs find
  - needs inspect
  - needs mana_from
  - needs put_counters
  - needs resolve
  - needs symbol
  - note
  - put_counters
  - resolve
  - source
  - symbol
  - tap
  - targets
  - unless
  - where
  - x
routes:
  /:
  - GET
  - HEAD
  /static/report.css:
  - GET
  - HEAD
  /static:
  - GET
  /api/start:
  - GET
  - HEAD
  /api/names:
  - GET
  - HEAD
  /api/card:
  - GET
  - HEAD
  /api/answer:
  - POST
  /api/yaml:
  - POST
