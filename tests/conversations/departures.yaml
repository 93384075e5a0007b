# Choosing among a timetable's departures.
version: 1
now: 2027-01-06 09:00  # a Wednesday

conversations:
  - name: a departure's time names it, though the search was by arrival
    turns:
      - user: A train from Kingsmouth to Wexcombe on Friday, to get there by 13:00
        venue: {leave: "11:32"}
      - user: What does the 08:32 cost?
        venue: {leave: "08:32"}
        belief: {train: {arrive: "13:00"}}
        bookings: 0
      - user: Right, book the 8:32 for two
        booking: {venue: WX1023, people: 2}

  - name: a departure is named by when it gets in
    turns:
      - user: A train from Kingsmouth to Wexcombe on Friday after 10:00
      - user: I'd like the one that arrives at 14:44
        venue: {leave: "13:32"}
        belief: {train: {leave: "10:00"}}

  - name: a departure outside the search is a new wish
    turns:
      - user: A train from Kingsmouth to Wexcombe on Friday, to get there by 11:00
      - user: No, book the 4:32 for one
        booking: {venue: WX1031}

  - name: a departure that does not exist is not booked as another
    turns:
      - user: A train from Kingsmouth to Wexcombe on Friday, to get there by 13:00
      - user: Book the 9:50 for one
        actions: offerbook
        says: "10:32"
        bookings: 0

  - name: after a departure's time is a search
    turns:
      - user: A train from Kingsmouth to Wexcombe on Friday after 10:00
      - user: Sorry, I meant after 14:32
        belief: {train: {leave: "14:32"}}

  - name: a booking moves to a departure that is named by its time
    turns:
      - user: A train from Kingsmouth to Wexcombe on Friday, to get there by 13:00
      - user: Book it for one
        booking: {venue: WX1026}
      - user: Can I change to the 10:32?
        booking: {venue: WX1025}
        bookings: 1

  - name: more tickets on another departure are not taken for a move alone
    turns:
      - user: A train from Kingsmouth to Wexcombe on Friday, to get there by 13:00
      - user: Book 3 tickets
        booking: {venue: WX1026, people: 3}
      - user: Can I get 3 more on the 8:32?
        booking: null

  - name: nothing runs in the small hours, so they are the afternoon
    turns:
      - user: A train from Kingsmouth to Wexcombe on Friday, leaving at 2:15
        venue: {leave: "14:32"}

  - name: any time for leaving keeps the time to arrive by
    turns:
      - user: A train from Kingsmouth on Friday that arrives by 15:00
      - user: any time is fine, to Wexcombe
        venue: {arrive: "14:44"}
