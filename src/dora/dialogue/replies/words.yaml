# What the phrase book knows of English, besides its phrases. Patterns match lower-case text.
version: 1

# Fields that are the whole business's in any domain, and that the book has words for.
shared: [address, phone, postcode, email, website, hours, openhours, closed, days, opens, closes]

# Slots whose text holds times of day.
timed: [time, leave, arrive, open, opens, closes, hours, openhours]

# The built-in fields that describe a venue: "a cheap Thai restaurant in the north". The last of
# them stands in for its noun.
traits: [pricerange, stars, food, area, department, type]

# How a yes-or-no field's noun is used. The first that matches wins; any other is "Noun: yes".
flags:
  is: '(?:friendly|accessible|licensed|floodlit|furnished|heated|covered|conditioned|ground floor|en[ -]?suite|halal|kosher|vegan|vegetarian|[ -]free|^indoors?|^outdoors?)$'
  allows: '^(?:dogs|pets|cats|children|kids|smoking|groups|walk[ -]?ins|byob?|photography)(?= allowed$| welcome$|$)'
  has_a: '^(?!has |is |no |needs? |requires? )(?:\w+ ){0,2}(?:pool|gym|spa|sauna|bar|garden|terrace|patio|lift|elevator|restaurant|cafe|shop|kitchen|balcony|view|tub|park|menu|playground|shuttle|lounge|room|area|charger|loop|ramp|stove|burner|fireplace|shower|bath|bathroom|tv|fridge|oven|dishwasher|barbecue|bbq|cot|desk|projector|whiteboard|screen|piano|toilet|deck|pit|hook-?up|microwave|kettle|machine|roof)$'
  has: '^(?!has |is |no |needs? |requires? )(?:\w+ ){0,2}(?:parking|wi-?fi|internet|access|options|seating|charging|conditioning|breakfast|delivery|takeaway|takeout|facilities|rooms|chairs|toilets|showers|lockers|floodlights|music|service|dining|storage|hire)$'

# An appointment is "with" its resource, unless the resource's noun ends in one of these.
prepositions:
  "in": [room, studio, bay, booth, suite, pod, hall, cabin, chair, space, office, sauna]
  "on": [court, lane, pitch, field, rink, table, track, machine, boat, simulator, piste, rig, range]
  "at": [desk, station, bench, branch, location]

# A column whose name ends in one of these is no noun: "Suitable for".
unfinished: [for, with, by, to, in, from, includes, do]

# Titles that head a column well, and a sentence badly.
nouns: {takes: length, lasts: length, mins: length, minutes: length, min age: minimum age,
        max age: maximum age, whats included: what's included}

# Nouns that follow a service whose name is only its subject.
taught: [lesson, class]

singular: {people: person, guests: guest, tickets: ticket, seats: seat, nights: night, stars: star,
           rooms: room, minutes: minute}

# For a catalogue written without capitals.
proper: [name, address, departure, destination, day]
upper: [postcode, id]
small: [the, of, and, at, "on", in, a, my, our, upon, de, home, work]
common_foods: '^(?:modern|north|south|east|west)$|food|veg|pub|grill|steak|international|fusion|barbe|bbq|burger|pizza|tapas|sushi|fish|chips|halal|kosher|bistro|cafe|world|light|bites|and|the|creative|traditional|unusual|global|eclectic|noodle|dessert|brunch|breakfast|curry|street'

takes_the: '^(?:north|south|east|west)\w*$|\b(?:cent(?:re|er)|side|end|quarter|district|town|city|harbou?r|riverside|seafront|waterfront|docks|suburbs|outskirts|marina|square)$'
uncounted: '(?:s|ture|ment|ing|life)$'
takes_an: '(?!eu|uni|uk|one|us\b|us\$)[aeiou]|8|1[18]\b|hour'
spelt_an: '[FHLMNRSX][A-Z]{1,2}\b'  # "an MOT"
takes_no_article: '^(?:the|an?) |[^s]s$|\d$|making$'
