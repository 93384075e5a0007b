version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [sessions.csv, faq.csv]

conversations:
  - name: a word of a service's synonym is no question
    turns:
      - user: How much is an indoor lane?
        says: £14
        never_says: heated

  - name: who gives it is the coach, though a booking holds the stand
    turns:
      - user: Who teaches the longbow lesson?
        says: Bram

  - name: the whole list can be had with a service in hand
    turns:
      - user: I'd like a recurve lesson
      - user: Hang on, what lessons do you do?
        says: [Recurve lesson, Longbow lesson]

  - name: first thing is no first of the month
    turns:
      - user: Is a recurve lesson free on Friday first thing?
        says: [Friday 8 January, "10:00"]

  - name: the morning of a day is no nine o'clock
    turns:
      - user: A recurve lesson on the morning of Tuesday 12 January please
        says: "10:00"
        never_actions: nobook

  - name: a pair who gave no time still go side by side
    turns:
      - user: My brother and I both want a recurve lesson
      - user: Book it for Friday at 2pm
        booking: {time: "14:00"}
        never_says: "15:00"
        actions: offerbook-time

  - name: a remark about the day brings no entry to a question about the price
    turns:
      - user: Book a longbow lesson on Friday at 11
      - user: I can't make Saturday. How much is it?
        says: £44
        never_says: cancel

  - name: a kind of lesson that we lack is admitted, and the others follow
    turns:
      - user: Do you offer crossbow lessons?
        says: [can't find, Recurve lesson]
        never_actions: answer

  - name: a question of cancelling gets its terms
    turns:
      - user: If we cancel, will we be charged?
        says: £10

  - name: a corrected number refuses nothing
    turns:
      - user: Is a recurve lesson free on Friday at 3pm?
      - user: I'm Una Frost, 07700 900455
      - user: No sorry, it ends 544, so 07700 900544
        never_actions: [nobook, unknown]
        actions: offerbook

  - name: another service can take a refused one's day and time
    turns:
      - user: A longbow lesson on Friday at 11 please
      - user: No. Could I do the recurve instead, same time?
        says: [Recurve lesson, Friday 8 January, "11:00"]

  - name: a note may share a word with the service
    turns:
      - user: Book a recurve lesson on Friday at 5pm, and please note that I need a left-handed recurve bow
        says: left-handed
