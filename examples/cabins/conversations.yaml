version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [cabins.csv, faq.csv]

conversations:
  - name: a cabin is found, priced and booked, and is then taken
    turns:
      - user: I'm looking for a cabin with a hot tub
        venue: Otter Lodge
      - user: Book it for 4 people for 2 nights from Friday
      - user: My name is Ada Finch, and my email is ada@example.org
        actions: offerbook
        says: £280
      - user: Yes please
        booking: {venue: Otter Lodge, date: 2027-01-08, people: 4, stay: 2}
      - user: Book Otter Lodge for 2 people for 1 night on Saturday
        customer: another
        actions: nobook
        bookings: 0

  - name: one cabin's answer is not given for another
    turns:
      - user: Can we light a fire at Pine Hide?
        says: fire pit
      - user: Can we light a fire at Otter Lodge?
        never_says: fire pit
