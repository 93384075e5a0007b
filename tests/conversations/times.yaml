# Times and days as people say them, in the sample town.
version: 1
now: 2027-01-06 09:00  # a Wednesday

conversations:
  - name: 7pm tonight
    turns:
      - user: Book a table at Basilico for 2 people tonight at 7pm
        booking: {date: 2027-01-06, time: "19:00", people: 2}

  - name: half seven tomorrow
    turns:
      - user: Can I book Koi Garden for 3 people tomorrow at half seven?
        booking: {date: 2027-01-07, time: "19:30", people: 3}

  - name: a quarter to eight on a date
    turns:
      - user: Reserve El Faro for 5 people on 3 March at quarter to eight
        booking: {date: 2027-03-03, time: "19:45", people: 5}
        says: Wednesday 3 March

  - name: noon next Friday, with the date read back
    turns:
      - user: I'd like to book Pho Lotus next Friday at noon for 4 people
        booking: {day: friday, time: "12:00"}
        says_any: [Friday 8 January, Friday 15 January]

  - name: at 8 for dinner is in the evening
    turns:
      - user: Book dinner at Cantina Verde on Saturday at 8 for 6 people
        booking: {date: 2027-01-09, time: "20:00", people: 6}

  - name: a weekday that has passed is next week's
    turns:
      - user: Book Mango Grove for 2 people on Monday at 13:00
        booking: {date: 2027-01-11}

  - name: a day in the past gets a question
    turns:
      - user: Book a table at Basilico for 2 people yesterday at 7pm
        actions_any: [invalid-day, request-day]
        bookings: 0
      - user: Sorry, tomorrow
        booking: {date: 2027-01-07, time: "19:00"}

  - name: a time that has passed today is not booked
    turns:
      - user: Book a taxi from Priory Manor to Quarry Lido today at 7am
        actions_any: [invalid, request, nobook]
        bookings: 0

  - name: an impossible time gets a question
    turns:
      - user: Book a table at Basilico for 2 people on Friday at 25:00
        actions_any: [invalid-time, request-time]
        says: "?"
        bookings: 0
      - user: 9pm
        booking: {time: "21:00", people: 2, date: 2027-01-08}

  - name: an impossible date gets a question
    turns:
      - user: Book a table at Basilico for 2 people on 31 February at 7pm
        actions_any: [invalid-day, request-day]
        bookings: 0

  - name: zero people gets a question
    turns:
      - user: Book a table at Basilico for 0 people on Friday at 19:00
        actions_any: [invalid-people, request-people]
        says: "?"
        bookings: 0
      - user: "3"
        booking: {people: 3, time: "19:00"}
