lobby:
  title: Who's playing?
  how: "To join, press a button on a pad or stick, or one of these keys: {keys}"
  how_no_keys: Press a button on any pad or stick to take a seat.
  count: "Players: {n}"  # spoken
  vacant: Press a button to join
  empty: Scan the code, or press a button
  starting: Starting in {n}
  ready: READY!
  when_ready: "{key} when ready\n{up} to change"
  when_ready_keys: "{key} when ready\n{moves} to choose"
  come_back: "{key} to come back"
  tap_when_ready: Tap Ready, or here to change
  phone_not_ready: Tap Ready on your phone
  phone_changing: Choosing a name…
  phone_away: Phone is away  # they play again once it is back
  plays_on: "Plays on\n{device}"
  shares: "Shares: {device}"
  open: "Free, or shares\n{device}"
  friend: Add a friend
  bot: Add a bot
  clear: Remove free seats
  match: "One match: {minutes} min"
  or_evening: Or a whole evening of games
  evening: "An evening: about {minutes} min"
  evening_games: "{games} games, one champion"  # 3 to 9 games
  teach: Teach us  # opens a short round that teaches everyone
  hints_on: "Hints: always"
  hints_off: "Hints: on request"
  go: Ready
  name_tool: Aa
  new_name: New name…
  picking: "{key} to pick"
  spelling: "{keep} done, {rub} erase"
  tool: {name: Change name, look: Change look, earlier: Play earlier, later: Play later, swap: Swap team, remove: Remove seat, done: Done}
  remove_again: Sure? Press again  # before somebody else's seat is removed
  teams:  # there are 2 to 4
    some: "{teams} teams: {minutes} min"
    none: "No teams: {minutes} min"
    or_some: "Or {teams} teams: {minutes} min"
    or_none: "Or each for themselves: {minutes} min"
    add: Add a player to a team
    yours: "Your team: {name}"  # {name} is the team's
    joined: "Welcome, {name}! Your team: {team}."
    late: Join now, and you are in a team at once.
  phones:
    switch: "Phones: {on}"
    scan: Scan to join
    type: "{address}\nCode {code}"
    how: Point a phone's camera here, or type the address into its browser.
    check: Nobody yet? Use the same Wi-Fi, not a guest one, and let the game through the firewall.
    no_network: Only this computer can open this address. Is it on the Wi-Fi?
    trouble: "Phones cannot connect on {address}. Check the network, and phones.address in your settings."
    other: Try another address
    ask:
      question: Switch phones off?
      outcome: Whoever plays by phone is left out until they are on again.
      action: Switch off

# The teams' names, after their colours. Twelve letters at most.
# They fill {name} in sentences, so each is singular, with no article or case ending.
team_name: {n1: Team Gold, n2: Team Blue, n3: Team Pink, n4: Team Green}

naming:
  title: Your name
  how: Type it, and press Enter.
  how_or_pick: Type it and press Enter, or pick one with ↑ and ↓.
  cancel: Cancel
  space: Space
  erase: Erase
  done: Done
  undrawable: The game cannot draw that character. Use letters and digits.
  too_long: A name has room for {n} letters.
  taken: Someone already has that name. Choose another.
  empty: A name needs at least one letter.
