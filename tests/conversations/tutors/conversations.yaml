version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [lessons.csv, faq.csv]

conversations:
  - name: whoever names nobody gets the cheapest who is free
    turns:
      - user: Book a cello lesson on Thursday at 10
        booking: {tutor: Pim}

  - name: a price that depends on the person is said when they are first offered
    turns:
      - user: is there a cello lesson free on Monday at 10?
        says: [Odile, £52]
        never_says: £34

  - name: the cheapest for a named service is of that service, and is somebody
    turns:
      - user: who is cheapest for a cello lesson?
        says: "Cello lesson with Pim has the lowest price"
        never_says: Theory

  - name: the prices of two services are those of the person who was named
    turns:
      - user: how much are a cello lesson and a theory lesson with Pim?
        says: [£34, £20]
        never_says: £52

  - name: a compared price that depends on the person says whose it is
    turns:
      - user: which costs more, a cello lesson or audition coaching?
        says_any: [£52 for a Cello lesson with Odile, £34 for a Cello lesson with Pim]

  - name: what to do is asked of what they have told
    turns:
      - user: my string snapped, what do I do?
        says: Loosen the others
