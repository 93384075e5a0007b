"""The words of the plain sentences."""

from dora.dialogue.actions import Act

GENERAL = {
    Act.GREET: (
        "Hello! I can help with {services}. What are you looking for?",
        "Hello again! What can I do for you?",
        "Hi! Tell me what you need: I know about {services}.",
    ),
    Act.HELP: (
        "I can help with {services}. What do you need?",
        "What I know about is {services}. What would you like?",
        "Try asking me about {services}.",
    ),
    Act.OFFTOPIC: (
        "I'm afraid I can't help with that.",
        "Sorry, that's not something I know about.",
        "That's beyond me, I'm afraid.",
    ),
    Act.INVALID: (
        "Sorry, I didn't understand that.",
        "I'm sorry, I'm not sure what you mean.",
        "Sorry, I still don't follow.",
    ),
    Act.REQUEST: (
        "Could you put it another way?",
        "Could you say it differently?",
        "What would you like to do?",
    ),
    Act.NOBOOK: ("No problem, I won't book it.",),
    Act.RESTART: (
        "Okay, let's start again.",
        "No problem, we'll start afresh.",
        "Okay, a clean slate.",
    ),
    Act.HANDOFF: (
        "I'll pass this on to a member of our team.",
        "I've asked for a member of our team to take over.",
        "A member of our team is the best one to help, so I'm passing this on.",
    ),
    Act.RECALL: (
        "I don't have a booking for you in this conversation.",
        "I can't find a booking from this conversation.",
        "Nothing has been booked in this conversation.",
    ),
    Act.REQMORE: (
        "Is there anything else I can help you with?",
        "Can I help you with anything else?",
        "What else can I do for you?",
    ),
    Act.WELCOME: ("You're welcome.", "My pleasure.", "Glad I could help."),
    Act.BYE: ("Have a great day!", "Goodbye!", "Bye for now!"),
}
OPEN_QUESTION = "What are you looking for?"
AGAIN = ("One more try.", "I still need to know a little more.", "Let me ask again.")

SERVICES = {
    "restaurant": "restaurants",
    "hotel": "places to stay",
    "attraction": "attractions",
    "train": "trains",
    "taxi": "taxis",
    "hospital": "the hospital",
    "police": "the police",
}
PLURALS = SERVICES | {"hospital": "hospitals", "police": "police stations"}

NOUNS = {
    "phone": "phone number",
    "pricerange": "price range",
    "food": "type of food",
    "stars": "star rating",
    "parking": "parking details",
    "internet": "wifi details",
    "openhours": "opening hours",
    "duration": "travel time",
    "leave": "departure time",
    "arrive": "arrival time",
    "id": "train ID",
    "sitting": "length of a sitting in minutes",
    "departure": "starting point",
}
DOMAIN_NOUNS = {"train": {"price": "ticket price"}, "attraction": {"price": "entrance fee"}}
FLAGS = {"parking": "parking", "internet": "wifi"}

QUESTIONS = {
    "name": "Which place did you have in mind",
    "food": "What type of food would you like",
    "area": "What area of town would you like",
    "pricerange": "Do you have a price range in mind",
    "type": "What type of place are you looking for",
    "stars": "How many stars would you like",
    "parking": "Do you need parking",
    "internet": "Do you need wifi",
    "department": "Which department do you need",
    "people": "How many people will there be",
    "day": "What day would you like",
    "time": "What time would you like",
    "stay": "How many nights will you be staying",
    "departure": "Where will you be departing from",
    "destination": "Where are you going",
    "leave": "What time would you like to leave",
    "arrive": "What time would you like to arrive",
    "change": "What would you like to change",
    "cancel": "Shall I cancel it",
    "leave arrive": "What time would you like to leave or arrive by",
    "departure destination": "Where are you departing from, and what is your destination",
    "area pricerange": "Do you have an area or a price range in mind",
    "day time": "What day and time would you like",
    "day leave": "What day and time would you like to leave",
    "people day time": "For how many people, on what day and at what time",
    "people day stay": "For how many people, from what day and for how many nights",
}
DOMAIN_QUESTIONS = {
    "hotel": {
        "day": "What day will you be arriving",
        "area": "What area would you like to stay in",
    },
    "attraction": {"type": "What type of attraction are you interested in"},
    "train": {"people": "How many tickets do you need", "day": "What day would you like to travel"},
    "taxi": {
        "departure": "Where would you like to be picked up",
        "departure destination": "Where would you like to be picked up, and where are you going",
        "day": "What day is that for",
    },
}
CHOICES = {
    "food": ("Would you like {} food?", "[food]"),
    "area": ("Would you prefer {}?", "the [area]"),
    "type": ("Would you like {}?", "a [type]"),
    "departure": ("Are you leaving from {}?", "[departure]"),
    "destination": ("Would you like to go to {}?", "[destination]"),
    "department": ("Do you need {}?", "[department]"),
}
INVALID = {
    **dict.fromkeys(("time", "leave", "arrive"), "That time isn't possible."),
    **dict.fromkeys(("departure", "destination"), "I need the name or address of the place."),
    "day": "That date isn't possible.",
    "people": "That number of people isn't possible.",
    "stay": "That number of nights isn't possible.",
    "stars": "That star rating isn't possible.",
}
INSTEAD = {
    "time": "Would [time] work instead?",
    "day": "Would [day] work instead?",
    "departure": "Would you like to leave from [departure] instead?",
    "destination": "Would you like to go to [destination] instead?",
}
OFFERS = {
    "restaurant": "Would you like me to book a table?",
    "hotel": "Would you like me to book a room?",
    "train": "Would you like me to book it for you?",
}
BOOKINGS: dict[str, str] = {
    Act.BOOK: "I have booked {booking}. Your reference number is [reference].",
    Act.CHANGE: "I have changed your booking to {booking}. Your reference is still [reference].",
    Act.CANCEL: "Your booking of {booking} has been cancelled. Its reference was [reference].",
    Act.RECALL: "You have booked {booking}. Your reference number is [reference].",
    Act.NOBOOK: "I'm sorry, I can't book {booking}: [reason].",
    Act.OFFERBOOK: "Shall I book {booking}?",
    "offerchange": "Shall I change your booking to {booking}?",
}
BOOKED = {
    "restaurant": ("a table at [name]", "for [people] people", "on [day]", "at [time]"),
    "hotel": ("[name]", "for [people] people", "for [stay] nights", "starting on [day]"),
    "train": (
        "[people] tickets",
        "on [id]",
        "from [departure]",
        "to [destination]",
        "leaving at [leave]",
        "on [day]",
    ),
    "taxi": (
        "a taxi with [name]",
        "from [departure]",
        "to [destination]",
        "on [day]",
        "at [leave]",
        "to arrive by [arrive]",
    ),
}
