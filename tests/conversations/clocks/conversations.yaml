version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [services.csv, faq.csv]

conversations:
  - name: a need in other words finds its service, as a guess that is read back
    turns:
      - user: The metal band is too loose on my wrist. Could I come on Friday at 2pm?
        says: [nearest, Bracelet resizing]
        bookings: 0

  - name: an entry is found by its meaning, and not by a word that another has
    turns:
      - user: Could you pick the clock up from my house?
        says: within ten miles
        never_says: pendulum

  - name: each of two questions has its answer
    turns:
      - user: Where are you, and is there somewhere to leave the car?
        says: [Pendle Yard, two spaces]

  - name: a question that leans on an entry is not about the services
    turns:
      - user: Could I get her a voucher? How long do they last?
        says: 12 months
        never_says: minutes

  - name: how long it is kept is not how long the appointment is
    turns:
      - user: Tell me about the mechanical watch service
      - user: How long would you keep it?
        says: 4 weeks

  - name: a long appointment is told in hours
    turns:
      - user: How long does a mantel clock repair take?
        says: 2 hours 30 minutes

  - name: the earliest is the earliest of those listed
    turns:
      - user: What have you got for an insurance valuation on Friday 15th in the afternoon?
      - user: The earliest one
        says: [Friday 15 January, "12:00"]

  - name: the latest is the last that ends by closing time
    turns:
      - user: What's the latest you could do an insurance valuation on Friday 15th?
        says: [Friday 15 January, "16:45"]
        bookings: 0

  - name: a mistyped word is read as the FAQ's own
    turns:
      - user: do u sell gift vouchrs
        says: 12 months

  - name: a second question needs no question mark
    turns:
      - user: is there parking? and do you sell vouchers
        says: [two spaces, 12 months]

  - name: a service that is denied gives way to the one that is meant
    turns:
      - user: An insurance valuation on Friday at 2pm, is that free?
      - user: Oh, it's not a valuation I need, the bracelet wants taking in
        says: [Bracelet resizing, "14:00"]
        bookings: 0

  - name: today's weekday, beside an offer for next week, is next week's
    turns:
      - user: Is an insurance valuation free on Sunday at 2pm?
        says: January
      - user: How about Wednesday?
        says: Wednesday 13 January

  - name: a day that counters our offer is heard
    turns:
      - user: Book an insurance valuation on 22 January at 1pm
        says: closed
      - user: nah day before, 21st same time
        says: Thursday 21 January at 13:00

  - name: a second service keeps its own time
    turns:
      - user: Book a bracelet resizing at 10 and then an insurance valuation at 11, on Friday
        says: Insurance valuation with Edwin on Friday 8 January at 11:00
      - user: I said 12 for that one.
        says: "12:00"
        bookings: 1

  - name: another day is asked about at the same time, when only the day was at fault
    turns:
      - user: Book an insurance valuation on Monday at 10
        says: Tuesday
      - user: I can't do Tuesdays. Is Thursday possible?
        says: Thursday 14 January at 10:00

  - name: a length is told with the turnaround
    turns:
      - user: How long does a mechanical watch service take?
        says: [30 minutes, 4 weeks]

  - name: a part of the day inside a date is heard
    turns:
      - user: Anything next Tuesday afternoon, the 12th, for an insurance valuation?
        says: "12:00"
        never_says: "09:30"

  - name: after one day's hours, another day asks for its hours
    turns:
      - user: Are you open on Monday?
      - user: And Friday?
        says: We're open on Friday

  - name: a service that is ruled out is not the one that is booked
    turns:
      - user: Can I have a valuation, not the battery thing, Friday at 10
        says: Insurance valuation
        never_says: battery

  - name: the same time is kept when the service is changed
    turns:
      - user: Book a bracelet resizing on Friday at 3pm
      - user: Actually, make it a valuation instead, same time.
        says: [Insurance valuation, "15:00"]

  - name: a weekday after an offer is the day that was offered
    turns:
      - user: Book an insurance valuation on Monday at 10
        says: Tuesday 12 January
      - user: Tuesday then, but at 3 in the afternoon
        says: Tuesday 12 January at 15:00

  - name: to give up on hearing the price asks about the booking
    turns:
      - user: Book an insurance valuation on Thursday at 11am
        bookings: 1
      - user: Wait, how much does that cost?
      - user: Ouch. Forget it, sorry, I don't want it after all
        says: cancel

  - name: a yes that goes on to a second service books the first
    turns:
      - user: Is a bracelet resizing available on Friday at 10?
        bookings: 0
      - user: Yes. And then the battery one for my daughter at 10:30 please
        says: [booked a Bracelet resizing, Watch battery replacement, "10:30"]
        bookings: 1

  - name: two jobs are both taken when the turn only asks for room
    turns:
      - user: I need a watch battery replacement and a valuation. Can you do both on Friday at 11?
        says: [Watch battery replacement, Insurance valuation]

  - name: a correction of who is to do it is kept beside an answer
    turns:
      - user: Is a watch battery replacement free on Friday at 11?
      - user: No, with Priya. And is there parking?
        belief: {service: {repairer: Priya}}
