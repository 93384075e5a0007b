version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [cycles.csv]

conversations:
  - name: things with names of their own are offered by type
    turns:
      - user: I'd like to book a cycle for Friday
        says: [Tandem, Quadricycle]
        never_says: Swift

  - name: a ranking of those that were listed leaves out the rest
    turns:
      - user: Do they have baskets?
        says: [Duet, Omnibus]
      - user: Which of them is the cheapest?
        says: £18
        never_says: £9

  - name: two types are compared
    turns:
      - user: What's the difference between the tandem and the quadricycle?
        says: [£18, £31]

  - name: the largest is found by its seats
    turns:
      - user: Which is the largest?
        says: Omnibus
        never_says: Swift

  - name: a party that nothing takes is told so at once
    turns:
      - user: Can I book something for 9 people on Friday?
        actions: nobook-reason
        says: "4"

  - name: a second one at the same time is another of its type
    turns:
      - user: Book a road bike for 1 person on Friday at 10am
        booking: {venue: Swift}
      - user: Please book another road bike for the same time
        says: Martin
        bookings: 1

  - name: those who are brought along are counted
    turns:
      - user: My wife and I would like to bring our niece on the quadricycle on Friday at 2pm
        belief: {hire: {people: 3}}

  - name: a fallback does not replace the first choice
    turns:
      - user: Book the tandem for 2 people on Friday at 11am, or if that's taken then 3pm
        belief: {hire: {time: "11:00"}}

  - name: one day's hours are told alone
    turns:
      - user: When do you close on Saturday?
        says: "17:00"
        never_says: Tue-Sun

  - name: a closure's date is said in words
    turns:
      - user: What are your opening hours?
        says: 2 February

  - name: a price picks among those that were priced
    turns:
      - user: How much are the ones with baskets?
      - user: Book the £31 one for 2 people on Friday at 10am
        says: Omnibus

  - name: a span of hours starts at its first
    turns:
      - user: Book the tandem for 2 people on Friday, 10 to 12
        belief: {hire: {time: "10:00"}}

  - name: to choose one that lacks an earlier wish gets that said
    turns:
      - user: I need a cycle with baskets
      - user: I'll take Swift
        actions: inform-baskets

  - name: a longer hire is told how long one booking is
    turns:
      - user: Book the tandem for 2 people on Friday from 10am to 1pm
        says: 90 minutes
        bookings: 0

  - name: later times are later, and of the same thing
    turns:
      - user: Is Duet free on Friday at 2pm for 2 people?
      - user: Have you got anything later?
        says: Duet
        never_says: ["09:00", "14:00"]

  - name: a party that outgrows its booking is offered a larger one
    turns:
      - user: Book Duet for 2 people on Friday at 10am
        bookings: 1
      - user: Change it to 4 people please
        says: Omnibus
        handoff: false
      - user: yes
      - user: yes
        bookings: 1
