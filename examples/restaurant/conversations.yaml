version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [restaurant.csv, faq.csv]

conversations:
  - name: a table is read back, and then booked
    turns:
      - user: I'd like to book a table for 4 on Friday at 7pm
        bookings: 0
      - user: My name is Ada Finch, and my number is 07700 900123
        actions: offerbook
        bookings: 0
      - user: Yes please
        booking: {date: 2027-01-08, time: "19:00", people: 4}
        says: $reference

  - name: a closed day is refused
    turns:
      - user: Book a table for 2 on Monday at 7pm
        actions: nobook
        bookings: 0

  - name: questions are answered from the row and the FAQ
    turns:
      - user: Can I bring my dog?
        says: in the bar
      - user: Can we bring our own wine?
        says: corkage of £10
