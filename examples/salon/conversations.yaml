version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [salon.csv, faq.csv]

conversations:
  - name: a stylist is never booked twice
    turns:
      - user: I'd like to book highlights on Friday at 10am
      - user: My name is Ada Finch, and my number is 07700 900123
        actions: offerbook
      - user: Yes please
        booking: {venue: Highlights, stylist: Noor, date: 2027-01-08, time: "10:00"}
      - user: Can I book a blow dry with Noor on Friday at 11am?
        customer: another
        actions: [nobook, alternative]
        bookings: 0

  - name: an appointment ends by closing time
    turns:
      - user: Please book a trim on Saturday at 3:45pm
        venue: Gents cut
        actions: nobook
        bookings: 0

  - name: questions are answered from the rows and the FAQ
    turns:
      - user: How much is a gents cut?
        says: £21
      - user: Do you take cards?
        says: we take cards and cash
