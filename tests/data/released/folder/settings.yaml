format: 1
jokers: true
music_volume: 35
influences: {clubs: life}
controls:
  standard:
    keys2: {draw: n, last: m}
kiosk:
  seats: 3
  pin: "0420"
  blocked_initials: [BAD]
