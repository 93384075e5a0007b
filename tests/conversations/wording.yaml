# Turns that are easily misheard, in the sample town. The model must get them right by itself.
version: 1
now: 2027-01-06 09:00  # a Wednesday

conversations:
  - name: a question about the venue is no wish
    turns:
      - user: Tell me about Basilico
      - user: is it expensive?
        venue: Basilico
        actions: inform-pricerange
      - user: can I have the address and number
        says: [$address, $phone]

  - name: wifi is asked about in other words
    turns:
      - user: Tell me about The Dovecote
      - user: does it come with wifi
        venue: The Dovecote
        actions: inform-internet

  - name: a dislike rules a cuisine out
    turns:
      - user: An expensive restaurant in the north, she hates italian
        never_says: Il Girasole

  - name: a stated need books the venue that was spoken of
    turns:
      - user: Tell me about Basilico
      - user: we need it for 2 people on Friday at 7pm
        booking: {venue: Basilico, people: 2}

  - name: a time after "by" is an arrival
    turns:
      - user: I need a taxi to get me to Priory Manor by 11:45
        belief: {taxi: {arrive: "11:45", leave: null}}

  - name: a venue in answer to the taxi's question is its end
    turns:
      - user: Book a taxi from Priory Manor at 5pm
      - user: Quarry Lido
        booking: {destination: quarry lido}

  - name: must have parking
    turns:
      - user: need somewhere to stay next saturday for 2 nights, must have parking
        belief: {hotel: {parking: yes, stay: 2}}

  - name: fancying something is not a price
    turns:
      - user: we fancy some thai food
        belief: {restaurant: {food: thai, pricerange: null}}

  - name: a train window has two ends
    turns:
      - user: A train from Wexcombe to Kingsmouth on Friday between 9am and 11am
        venue: {leave: "09:05"}

  - name: a date beyond any booking is refused
    turns:
      - user: a hotel from 9999-12-31 to friday
        actions: invalid-day
