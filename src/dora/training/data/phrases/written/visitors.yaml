# Visitors' turns to a town guide, mostly in polite full sentences, with near misses; model-written and model-labelled.
# A hotel and not a guesthouse, or the reverse, against any place to stay.
- scenes: opening elsewhere
  domains: hotel
  turns: |
    Good afternoon.{*greet} I am hoping to find a {type:hotel}, as opposed to a [unwanted:guesthouse], with {stars} stars.
    Good afternoon.{*greet} I am hoping to find a {%type:hotel} for when we come over for the graduation.
    Could you suggest a {type:guesthouse} rather than a [unwanted:hotel]? The {area} would be handiest.
    Could you suggest a {%type:hotel} in the {area} rather than one miles out?
    We would like a {pricerange} {type:hotel}, please, and no [unwanted:B&Bs].
    We would like a {pricerange} {%type:hotel}, please, and no rush, the trip is weeks away.
    I also need somewhere to stay. It should be a {type:hotel} and not a [unwanted:guest house], and it should have free parking{parking=yes}.
    I also need a {%type:hotel} to stay at, and it should have free wifi{internet=yes}.
    Can you help me find a hotel? I'd like it to be a {type:guesthouse} with {stars} stars.
    Can you help me find a {%type:hotel}? I have never been to your town before.
    Please don't send me to a [unwanted:guesthouse]. I'm looking for a regular {type:hotel} in the {area}.
    My mother won't set foot in a [unwanted:hotel], so would you find her a nice {type:bed and breakfast}?
    The accommodation has to be in the {type:hotel} category, with a {pricerange} price.
    I am wanting to stay in a {type:guesthouse}, not in the [unwanted:hotel], because I like to practise my English with the owners.
    Do you have any {type:hotels} in the {area} that aren't [unwanted:guesthouses]?{*list}{*among}
    Do you have any {%type:hotels} in the {area} that aren't going to bankrupt me, something {pricerange:cheap}?{*list}{*among}
    Instead of a [unwanted:B&B] this year we thought we'd treat ourselves to a {type:hotel}.
    Instead of imposing on my cousin this year we thought we'd find a {%type:hotel}.
    i'd like a full service {type:hotel} please, not one of those [unwanted:bed and breakfast] places
    I'm looking for hotel information. A guesthouse would be just as welcome{type=dontcare}, if it's in the {area}.
    Would you know of a {%type:hotel} or some such where we could put up near the {area}?
    Next I need lodging, and given the choice I'll take a {type:hotel} over a [unwanted:guesthouse].
    Next I need lodging, and given the choice I'll take a {type:guesthouse} over a [unwanted:hotel].
    Hi,{*greet} I need some help with a {%type:hotel}, ideally one with {stars} stars.
- scenes: listed narrowing
  domains: hotel
  turns: |
    Are any of them {type:hotels} rather than [unwanted:guesthouses]?{*list}{+among}
    Are any of them {type:guesthouses}? I find [unwanted:hotels] so impersonal.{*list}{+among}
    Are any of those hotels in the {area}?{*list}{+among}
    Is either of those an actual {type:hotel}? That is what I'd prefer.{*among}
    Do any of these hotels have free parking{parking=yes}? That is what I'd prefer.{*list}{+among}
    Which of them are {type:hotels}, as opposed to [unwanted:B&Bs]?{*list}{+among}
    Which of the hotels is {pricerange}?{*list}{+among}
    Those all sound like [unwanted:guesthouses]. Is there not a {type:hotel} among them?{*another}{*decline}{*list}{+among}
    I should have been clearer: I want a {type:hotel}, not a [unwanted:guesthouse].{*decline}
    I should have been clearer: I want the hotel to be in the {area}.{*decline}
    No [unwanted:B&Bs], thank you, only {type:hotels}.{*thanks}{*decline}
    No [unwanted:hotels], thank you, only {type:B&Bs}.{*thanks}{*decline}
    Would you narrow that down to the {type:guest houses} and leave out the [unwanted:hotels]?{*list}
    Would you narrow that down to the hotels with {stars} stars?{*list}
    If one of them is a {type:hotel} and not a [unwanted:guesthouse], I'd like to hear about that one.
    My husband is set on a {type:hotel}. He says a [unwanted:guesthouse] is like visiting an aunt.
    Between a hotel and a guesthouse I would go for the {type:guesthouse}.
    Between a guesthouse and a hotel, I'd have to say the {type:hotel}, please.
    Between a hotel and a guesthouse I really couldn't choose, so either{type=dontcare}.{*any}
    The type I had in mind was {type:hotel}, and the area the {area}.
    I'd just like the hotel to be {pricerange}, that's the main thing.
    we would rather it wasnt a {!type:guesthouse} if thats ok
- scenes: offered answered
  domains: hotel
  turns: |
    I'm sure it's charming, but I was after a {type:hotel} as opposed to a [unwanted:guesthouse].{*another}{*decline}
    Is that a hotel as opposed to a guesthouse?{?type}
    Do you have a {type:guesthouse} in that area, rather than a [unwanted:hotel]?{*another}{*decline}{*among}
    Could you tell me whether it's run as a hotel or as a B&B?{?type}
    Oh, I didn't realize it was a [unwanted:bed and breakfast]. Could you find me a {type:hotel} instead?{+another}{*decline}
    Oh, I didn't realize it was a bed and breakfast, but that's all right. May I have the address?{?address}{*affirm}
    That hotel sounds fine. Could you give me its postcode?{?postcode}{*affirm}
    Sorry to be a nuisance, but company policy says {type:hotels}, never [unwanted:guesthouses].{*another}{*decline}
    Is there a different hotel you could recommend?{+another}{*decline}
    Would you book that hotel for {people} people, please?{+book}{*affirm}
- scenes: nomatch
  domains: hotel
  turns: |
    If there are no [unwanted:guesthouses], would you see whether there's a {type:hotel}?
    If there are no [unwanted:hotels], a {type:guesthouse} would be acceptable.
    If there are no hotels there, would you look in the {area}?
    I'd sooner change area than settle for a [unwanted:guesthouse]. Is there a {type:hotel} in the {area}?
    Very well, let's try for a {type:B&B} in place of the [unwanted:hotel].
    How about a hotel that's {pricerange}, then?
    It really must be a {type:hotel}, but I can give up the parking{parking=dontcare}.
    It really needn't be a hotel{type=dontcare}, but I can't give up the parking{parking=yes}.
# After a refusal: a shift, a question about what is free, another try, another place.
- scenes: refused retimed
  domains: restaurant
  turns: |
    Could you try [shift:an hour earlier], please?{*book}{*change}{*earlier}{*availability}{*decline}
    That's a pity. How about [shift:an hour later]?{*book}{*change}{*later}{*availability}{*decline}
    Then please book it for [shift:one hour earlier] on the same day.{+book}{*change}{*earlier}{*decline}
    We could come [shift:half an hour later] if that helps them at all.{*book}{*change}{*later}{*availability}{*decline}
    Would they have a table [shift:two hours earlier]?{+availability}{*book}{*change}{*earlier}{*decline}
    In that case reserve it [shift:an hour later] and send me the reference number.{+book}{?reference}{*change}{*later}{*decline}
    We're in town all week, so let's go [shift:a day later] at the same time.{*book}{*change}{*later}{*availability}{*decline}{+same_time}
    is possible [shift:one hour before]? we are not so late eaters{*book}{*change}{*earlier}{*availability}{*decline}
    Let's see if [shift:45 minutes sooner] does the trick.{*book}{*change}{*earlier}{*availability}{*decline}
    Could you try {time} instead, please?{*book}{*change}{*availability}{*decline}
    I'll talk it over with my wife and come back to you an hour or so later.{+hold}{*decline}{*bye}
    An hour later is no use to us, I'm afraid, as we have theatre tickets.{+decline}{*hold}
    As I mentioned earlier, we can also do {day}.{*book}{*change}{*availability}{*decline}
    Then please book it for {time:one o'clock} on the same day.{+book}{*change}{*decline}
    What other times do they have free that evening?{+availability}{*decline}
    Could you tell me which days they do have a table?{+availability}{*decline}
    Well, when could they take us?{+availability}{*soonest}{*decline}
    Are there any other times open on {day}?{+availability}{*decline}{*change}
    I'm flexible, so just let me know what slots are left.{+availability}{*decline}
    What other restaurants do you have in that part of town?{+another}{*list}{*decline}
    What time do they close in the evening?{?openhours}{+hours}
    Would you mind trying once more? {people} people at {time} on {day}.{+book}{*availability}{*change}{*decline}
    Please try another restaurant with the same food, for the same day and time.{+another}{+book}{*decline}{+same_time}
    The time can't move, so book us somewhere else in the same price range.{+another}{+book}{*decline}{+same_time}
    Can you get us into a different {food} place instead? Everything else stays as it is.{+another}{+book}{*decline}{*same_time}
    Try {name} with those same details, would you?{+book}{*another}{*decline}{*change}{*same_time}
    Please don't try anywhere else. We'll get something at the station.{+hold}{+decline}
- scenes: refused retimed
  domains: hotel
  turns: |
    Could you try it for [shift:one night fewer]?{*book}{*change}{*availability}{*decline}
    Could you try it for {stay:one} night?{*book}{*change}{*availability}{*decline}
    Oh dear. Please book it for [shift:one night less], then, and I'll need the reference.{+book}{?reference}{*change}{*decline}
    Would it help if we came [shift:a day later]?{*book}{*change}{*later}{*availability}{*decline}
    Would it help if we came on {day}?{*book}{*change}{*availability}{*decline}
    We could [shift:shorten the stay by a night] if that makes it possible.{*book}{*change}{*availability}{*decline}
    We could shorten the stay to {stay} nights if that makes it possible.{*book}{*change}{*availability}{*decline}
    Let's start [shift:one day earlier] and keep the same number of nights.{*book}{*change}{*earlier}{*availability}{*decline}
    Have they got the rooms if we stay [shift:two nights fewer]?{+availability}{*book}{*change}{*decline}
    okay go ahead and reserve it starting [shift:the day after] please{+book}{*change}{*later}{*decline}{*affirm}
    I suppose we can manage with [shift:a day less]. Please put that through.{+book}{*change}{*decline}{*affirm}
    Perhaps [shift:a week later] they are not so full?{*availability}{*book}{*change}{*later}{*decline}
    One night fewer would hardly be worth the drive, so we'll leave it, thank you.{+decline}{+hold}{*thanks}{*bye}
    We can't come a day later because of the wedding. Is there another hotel?{+another}{*decline}{*book}{*availability}
    Which other days do they have rooms?{+availability}{*decline}
    Can you tell me how many nights they could take us for?{+availability}{*decline}
    What dates are still open there? We haven't bought our flights yet.{+availability}{*decline}
    Is there any other day that week when they aren't full?{+availability}{*decline}
    Is the parking free there, at least?{?parking}{+price}
    Book any other {pricerange} one for the same dates and the same people.{+another}{+book}{*decline}{*any}
    Our dates are fixed. Could you try booking a different place in the same area?{+another}{+book}{*decline}
    Please make the same reservation at another {type:guesthouse}.{+another}{+book}{*decline}
    Before you book anything else, just tell me what other places there are.{+another}{+hold}{*list}{*decline}
- scenes: refused retimed
  domains: restaurant hotel
  turns: |
    Are you quite sure? Would you check again, please?{+book}{*availability}{*decline}
    Could you give it another go with the same details?{+book}{*availability}{*decline}
    That's odd, my friend got in this morning. Please try the booking again.{+book}{*availability}{*decline}
    can you double check that and run it one more time{+book}{*availability}{*decline}
    I'd be grateful if you would make a second attempt, just in case.{+book}{*availability}{*decline}
    There's no need to check again. I'll ring them myself if you have the number.{?phone}{+hold}{*decline}
    I'll check again with the others and let you know.{+hold}{*decline}{*bye}
    Then try the next place on your list, same details as before.{+another}{+book}{*decline}{*same_time}
    Anywhere similar will do. Just book whichever one can take us.{+another}{+book}{*decline}{+any}
    Is there somewhere else that has room for us then?{+another}{+availability}{*book}{*decline}{*same_time}
- scenes: refused retimed
  domains: train
  turns: |
    Could we travel [shift:a day later] instead?{*book}{*change}{*later}{*availability}{*decline}
    Then please book us on one about [shift:an hour later].{+book}{*later}{*change}{*another}{*decline}
    On which other days are there seats left?{+availability}{*decline}
    Would you try for those tickets again, please? We really need to be on it.{+book}{*availability}{*decline}
# A party of one, against parties and other ones that sound like it.
- scenes: asking
  domains: restaurant hotel train
  turns: |
    It will be {people:just me}, thank you.{*book}{*affirm}{*thanks}
    It will be {people:just me and my daughter}, thank you.{*book}{*affirm}{*thanks}
    I'm travelling {people:alone} this time.{*book}{*affirm}
    I'm not travelling alone, there will be {people} of us.{*book}{*affirm}
    The booking is for {people:only myself}.{*book}{*affirm}
    The booking is for {people:myself and three friends}.{*book}{*affirm}
    I'm the only {people:one}.{*book}{*affirm}
    I am the only {people:one} coming, as it turns out.{*book}{*affirm}
    I'm the only one who speaks English, but we are {people} altogether.{*book}{*affirm}
    Oh, sorry, I ought to have said. It's {people:just for me}.{*book}{*affirm}
    There's no party as such, {people:only me}.{*book}{*affirm}
    Nobody is joining me, so {people:one} person.{*book}{*affirm}
    Somebody is joining me, so {people:two} people.{*book}{*affirm}{*join}
    Since my wife passed I go everywhere {people:by myself}.{*book}{*affirm}
    It is for {people:me alone}, on {day} please.{*book}{*affirm}
    {people:Just myself}, and could I have the reference number afterwards?{*book}{*affirm}{?reference}
    i'll be {people:on my own}, its a work trip{*book}{*affirm}
    I'm going {people:solo}, so that should make it easy.{*book}{*affirm}
    No, no one else. {people:Just me}.{*book}{*affirm}{*decline}
    Just a moment, let me ask who's coming.{*hold}
    {people:Only I} will come, my colleagues go home before.{*book}{*affirm}
    Put it down for {people:a single person}, please.{*book}{*affirm}
    Not just me, no. Make it {people}.{*book}{*affirm}{*decline}
    Well, it's {people:me}, and that's the whole group.{*book}{*affirm}
- scenes: offered answered asking
  domains: train
  turns: |
    Yes, I'd like {people:a single ticket}, please.{+book}{+affirm}
    How much is a single ticket?{?price}{+price}
    Please reserve {people:one} seat on that train.{+book}{*affirm}
    Please reserve {people} seats on that one.{+book}{*affirm}
    Could you book it for {people:just me} and tell me the fare?{+book}{?price}{*affirm}{+price}
    Could you just tell me the fare?{?price}{+price}
    I only need {people:one} ticket, as I'm the only one going.{+book}{*affirm}
    Is that the only one going that morning?{*another}{*list}{*availability}
    That would be perfect. Book {people:a seat} for me, if you would.{+book}{+affirm}
    I'll be making the journey {people:alone}, so please get my ticket.{+book}{*affirm}
    A ticket for {people:myself only}, please.{+book}{*affirm}
    I'll buy the ticket myself at the station, thank you.{+hold}{*decline}{*thanks}
    {people:One} adult please, and i need the train ID{*book}{*affirm}{?id}
    We'd like {people:three} singles on that, please.{+book}{*affirm}
    Is there even {people:one} seat left on it? I'm not ready to buy.{+availability}{+hold}
    Yes please, {people:just the one} ticket.{*book}{+affirm}
- scenes: offered answered
  domains: restaurant
  turns: |
    Please book a table for {people:just me} at {time} on {day}.{+book}{*affirm}
    I shall be eating {people:alone}. Would you reserve it for {day} at {time}?{+book}{*affirm}
    I hate eating alone, so I've roped in some friends. Please reserve for {people}.{+book}{*affirm}
    Yes, a reservation for {people:only myself}, at {time}.{+book}{+affirm}
    I'm the only {people:one} dining, so a small table on {day} will do.{*book}{*affirm}
    I'm the only one who likes {!food}, so could we find something different?{+another}{*decline}
    Would they seat {people:one} person at {time}, or are they full?{+availability}
    Is it just me, or does that sound expensive? What's the price range?{?pricerange}{+price}
    Can you get me in on {day}? It's {people:only me}, I can sit at the counter.{+book}{*affirm}
- scenes: offered answered
  domains: hotel
  turns: |
    I'd like to book it for {people:myself}, {stay} nights from {day}.{+book}{*affirm}
    I'd like to see it for myself before I book. What's the address?{?address}{+hold}{*decline}
    Yes please. I'm staying {people:alone} and I arrive on {day}.{*book}{+affirm}
    Reserve it for {stay:a single night}, for {people} guests.{+book}{*affirm}
    Reserve it for {people:a single guest}, for {stay} nights.{+book}{*affirm}
    It's {people:just me} and it's just {stay:one} night. Please go ahead.{+book}{*affirm}
    I'll be the only {people:one} staying, so kindly book that for {stay} nights.{+book}{*affirm}
    Leave the booking alone for now, I only wanted the star rating.{?stars}{+hold}{*decline}
- scenes: opening elsewhere
  domains: train
  turns: |
    Please book {people:a single ticket} from {departure} to {destination} on {day}.{+book}
    I am traveling {people:by myself} and need a train to {destination} after {leave}.{*book}
    Would you reserve {people:one} seat to {destination}? The others are driving.{+book}
    Is there a single train to {destination} on {day}, or is it all buses?{*availability}
- scenes: opening elsewhere
  domains: restaurant hotel
  turns: |
    I would like a reservation at {name} on {day}, for {people:me only}.{+book}
    My friends have dropped out, so please book {name} for {people:just myself}.{+book}
    Could you book {name} for {people:my sister and me}? We're the only ones going.{+book}
# Orders with negative words that hold nothing back, against true holds.
- scenes: offered answered checked
  domains: train
  turns: |
    I don't want to miss that one, so please book {people} seats.{+book}{*affirm}
    I don't want to book that one just yet, thank you.{+hold}{*decline}{*thanks}
    We can't be late for the ceremony, so reserve it for {people}, please.{+book}{*affirm}
    We can't be sure of the date, so don't reserve it.{+hold}{*decline}
    I wouldn't mind {people} tickets on that, if you'd be so kind.{+book}{*affirm}
    I wouldn't buy the tickets yet, my boss may still cancel on me.{+hold}{*decline}
    I don't see why not. Book it for {people}.{+book}{+affirm}
    I'd hate not to get a seat, so do put it through now.{+book}{*affirm}
    No need to look any further, I'll have {people} tickets.{+book}{*affirm}
    No need for tickets, I just wanted the arrival time.{?arrive}{+hold}{*decline}
    Let's not risk it selling out. Please get {people} of us on it.{+book}{*affirm}
    Let's not do anything until I've heard from my son.{+hold}{*decline}
    please book it and dont forget to give me the reference number{+book}{?reference}{*affirm}
    I won't be needing a reservation, but how long is the journey?{?duration}{+hold}{*decline}
- scenes: narrowing listed
  domains: train
  turns: |
    No, whichever gets in by {arrive} is fine. Please book it for {people}.{+book}{*decline}{*affirm}{+any}
    No, whichever you like. I need {people} tickets.{+book}{*decline}{*affirm}{+any}
    No, I'm not booking any of them today, I'm only planning.{+hold}{*decline}
    It mustn't arrive later than {arrive}. Reserve {people} seats on whatever fits.{+book}{*any}
    Nothing before {leave}, please, and book it for {people} of us.{+book}
- scenes: opening elsewhere
  domains: train
  turns: |
    Please book me a train to {destination} arriving no later than {arrive} on {day}.{+book}
    I can't be late for my interview, so book a train from {departure} that's in by {arrive}.{+book}
    We don't want to miss our flight. Could you reserve {people} seats to {destination} on {day}?{+book}
    I don't want tickets at this stage, only the times from {departure} to {destination}.{+hold}{*list}
    I haven't got a car any more, so I'd like to book the train to {destination} on {day}.{+book}
    Without booking anything, could you see what gets to {destination} no later than {arrive}?{+hold}{*list}
- scenes: offered answered checked
  domains: restaurant
  turns: |
    I wouldn't mind a table there at {time}. Could you book it?{+book}{*affirm}
    I wouldn't mind knowing the address, but I don't need a table.{?address}{+hold}{*decline}
    We don't want to miss out, so please reserve for {people} on {day}.{+book}{*affirm}
    Book it for {day}, and no later than {time}, as the children get tired.{+book}{*affirm}
    I can't think of anything nicer. Please reserve it.{+book}{+affirm}
    I can't commit to a time, so please don't reserve it.{+hold}{*decline}
    That doesn't sound bad at all. A table for {people} at {time}, please.{+book}{*affirm}
    We've never tried it, so why not? Book us in for {day}.{+book}{+affirm}
    We never book, we prefer to turn up and see.{+hold}{*decline}
    I'd rather not queue outside, so would you make a reservation for {time}?{+book}{*affirm}
    I'd rather not make a reservation until we know when the concert ends.{+hold}{*decline}
    If it isn't too much trouble, please book {people} of us in on {day}.{+book}{*affirm}{*hedge}
- scenes: offered answered checked
  domains: hotel
  turns: |
    I don't need to hear about any others. Book it for {stay} nights from {day}.{+book}{*affirm}
    I don't need it booked, I'm only gathering ideas.{+hold}{*decline}
    It doesn't matter that there's no parking{parking=dontcare}, please reserve it for {people}.{+book}{*affirm}
    We can't afford to lose it, so do book straight away.{+book}{*affirm}
    We can't afford it until payday, so hold off for now.{+hold}{*decline}
    Don't wait on my account, go ahead and reserve {stay} nights.{+book}{*affirm}
    Don't go ahead until I've spoken to my husband.{+hold}{*decline}
    I have no objection to that one. Please make the booking from {day}.{+book}{+affirm}
    I have no plans to book today, but may I have their phone number?{?phone}{+hold}{*decline}
    You wouldn't mind booking that for us, would you? We're {people}.{+book}{*affirm}
    I not want to sleep in the station, so please reserve it for {day}.{+book}{*affirm}
- scenes: listed narrowing
  domains: restaurant hotel
  turns: |
    No, whichever you recommend. Please book it for {people} on {day}.{+book}{*decline}{*affirm}{+any}
    No, I don't have a favorite. Just reserve one of them for {day}.{+book}{*decline}{+any}
    No, don't reserve either of them. I'd like to think it over.{+hold}{+decline}
    I really don't care which, as I don't know any of them. Book one for {people}, please.{+book}{+any}
    Not fussy at all, pick one and get us in on {day}.{+book}{+any}
    I can't decide, so you choose and make the booking.{+book}{+any}
    I can't decide, so let's leave the booking until tomorrow.{+hold}{*decline}
- scenes: confirming
  domains: restaurant hotel train taxi
  turns: |
    There's nothing to change, please go ahead.{+affirm}{*book}
    I can't see anything wrong with that. Do book it.{+affirm}{+book}
    No problem, that's all correct.{+affirm}{*book}
    No, please don't put it through yet.{+decline}{+hold}
    I couldn't have asked for better, thank you. Confirm it.{+affirm}{*book}{*thanks}
    I couldn't say for certain until tonight, so don't confirm it.{+hold}{*decline}
- scenes: opening elsewhere
  domains: taxi
  turns: |
    I mustn't be late, so please book a taxi to {destination} for no later than {arrive}.{+book}
    We don't fancy walking in the dark. Would you order a cab from {departure} at {leave}?{+book}
    I don't want to miss the start, so get me a taxi that reaches {destination} by {arrive}.{+book}
    I don't want a taxi ordered yet, I just wondered if you can do them from {departure}.{+hold}{*help}{*availability}
# Taxis: where from and where to in a whole sentence, a yes, and between the two places.
- scenes: asking narrowing
  domains: taxi
  turns: |
    I will be leaving from {departure}.{*book}
    I will be going to {destination}.{*book}
    We'd like to be picked up at the hotel{departure@hotel.focus}, please.{*book}
    We'd like to be dropped at the hotel{destination@hotel.focus}, please.{*book}
    I'll be coming from the museum{departure@attraction.focus} you told me about.{*book}
    I'm heading for the museum{destination@attraction.focus} you told me about.{*book}
    The driver should collect us from the restaurant{departure@restaurant.focus} once we've eaten.{*book}
    The driver should take us to the restaurant{destination@restaurant.focus} where we have our table.{*book}
    We are staying at {departure}, so that is where he should come.{*book}
    We are staying at {destination}, so that is where he should bring us.{*book}
    I'm spending the afternoon at {departure} and will need fetching from there.{*book}
    I'm expected at {destination}, so that's where I need to end up.{*book}
    We'll be having dinner at {departure} and going on to {destination} afterwards.{*book}
    We'll be having dinner at {destination}, and before that we'll be at {departure}.{*book}
    My starting point is the college{departure@attraction.focus}, and I'm going back to the guesthouse{destination@hotel.focus}.{*book}
    I need to get to the college{destination@attraction.focus} from the guesthouse{departure@hotel.focus}.{*book}
    I'll be waiting on the steps of {departure:the Corn Exchange} at {leave}.{*book}
    I'd like to visit {destination:St Mary's Church}, so please have them take me there.{*book}
    Please he can come to {departure:Riverside Guest House}, I wait in the lobby.{*book}
    It's to take us to a restaurant called {destination:The Copper Kettle}.{*book}
    It's to bring us back from a restaurant called {departure:Little Saigon}.{*book}
    Our destination is {destination:the Museum of Natural History}, and we should be there by {arrive}.{*book}
    I am departing from {departure:the Royal Oak Hotel} sometime after {leave}.{*book}
    i'd be setting off from the place you just booked me to stay at{departure@hotel.focus}{*book}
    From the gallery{departure@attraction.focus}, please, since we'll be there until closing.{*book}
    Sorry, I thought I'd said. We're going to {destination:the botanic gardens}.{*book}
    No, the hotel{destination@hotel.focus} is where I'm going. I'll be starting at {departure}.{*book}{*decline}{*change}
    No, the hotel{departure@hotel.focus} is where I'm starting. I'll be going to {destination}.{*book}{*decline}{*change}
    Have the cab meet me outside the theatre{departure@attraction.focus} and run me over to the restaurant{destination@restaurant.focus}.{*book}
    I would like to leave the restaurant{departure@restaurant.focus} at {leave}.{*book}
    I would like to reach the restaurant{destination@restaurant.focus} by {arrive}.{*book}
    It just needs to get us there in time for our reservation{arrive@restaurant.time}.{*book}
    We'll have finished looking round the park{departure@attraction.focus} by then, so there, please.{*book}
    I don't know yet where we'll be, so let me come back to you about the taxi.{+hold}{*decline}
- scenes: elsewhere
  domains: taxi
  turns: |
    Yes, a taxi would be lovely, thank you.{+book}{*affirm}{*thanks}
    Yes please, I will need a cab as well.{+book}{*affirm}
    Now that you mention it, yes, do order us a taxi.{+book}{*affirm}
    Yes, there is one more thing. I'd like a taxi to the restaurant{destination@restaurant.focus}.{+book}{*affirm}
    Actually yes, a car from the hotel{departure@hotel.focus} at {leave} would be a great help.{+book}{*affirm}
    A taxi is a good idea, with all our luggage. Please arrange it.{+book}{*affirm}
    sure, i could use a cab to {destination}{+book}{*affirm}
    I also need a taxi between the two places. I'd like to leave the hotel{departure@hotel.focus} at {leave} for the restaurant{destination@restaurant.focus}.{+book}
    Could you book a taxi between the two? It should get me from my room{departure@hotel.focus} to dinner{destination@restaurant.focus} by {arrive}.{+book}
    Finally, I'd like a cab to go between the museum{departure@attraction.focus} and the restaurant{destination@restaurant.focus}.{+book}
    Finally, I'd like a cab to go between the restaurant{departure@restaurant.focus} and the hotel{destination@hotel.focus}, leaving at {leave}.{+book}
    Please arrange a taxi between the two places{departure@hotel.focus}{destination@restaurant.focus}, in time for our table{arrive@restaurant.time}.{+book}
    We'll need a ride between those two, starting at the attraction{departure@attraction.focus} and ending at the hotel{destination@hotel.focus}.{*book}
    Can you get me a taxi from one to the other? The guesthouse{departure@hotel.focus} first, then the college{destination@attraction.focus}.{+book}
    I'd like a car to take us between both places, to the restaurant{destination@restaurant.focus} from the park{departure@attraction.focus}, before our booking{arrive@restaurant.time}.{+book}
    Would you order a taxi between {departure} and {destination} for {leave}?{+book}
    Would you order a taxi for {leave:between 6 and 7pm}, from {departure}?{+book}
    Is too far for walking between the two, so please a taxi from restaurant{departure@restaurant.focus} to the theatre{destination@attraction.focus}.{+book}
    I want to leave the hotel{departure@hotel.focus} by {leave}, so could you book a cab to the sight we talked about{destination@attraction.focus}?{+book}
- scenes: confirming checked offered
  domains: taxi
  turns: |
    Yes, please book the taxi.{+affirm}{+book}
    Yes, that's the right address and the right time.{+affirm}{*book}
    That would be very kind. What sort of car should I look out for?{+affirm}{*book}{?car}
    Please do, and let me have the driver's contact number.{+affirm}{*book}{?phone}
    Yes, send the cab, and I'll need the car type and a phone number.{+affirm}{+book}{?car}{?phone}
    No thank you, it's such a nice evening that we'll walk.{+decline}{*hold}{*thanks}
    Yes, but could it collect us from {departure} instead?{*affirm}{+hedge}{*change}{*book}
    We won't need the taxi after all, my nephew is driving us.{+decline}{*hold}{*cancel}
- scenes: answered booked
  domains: restaurant hotel
  turns: |
    No taxi, thank you, we have our own car. That's everything.{*decline}{+thanks}{*bye}{*hold}
    Could I have the address to give to my taxi driver?{?address}
    We'll flag down a cab ourselves, so I only need the postcode.{?postcode}{*decline}{*hold}
- scenes: listed
  domains: restaurant hotel attraction
  turns: |
    Is there much to choose between the two places?{+compare}
    Between the two places, which would you say is [rank:nicer]?{+compare}
    I'm torn between the two. Could you give me the phone number for {name}?{?phone}
# Trains: by a time and after a time, and the day and party of another booking.
- scenes: opening elsewhere
  domains: train
  turns: |
    I am leaving from {departure} on {day} and need a train to {destination} by {arrive}.
    I am leaving from {departure} on {day} and need a train to {destination} after {leave}.
    I'd like a train leaving {departure} for {destination} by {arrive}, please.
    I'd like a train arriving in {destination} from {departure}, any time after {leave}, please.
    We're departing on {day}, and the train should have us in {destination} by {arrive}.
    We're due in {destination} on {day}, and the train should be one after {leave}.
    Leaving {departure}, going to {destination}, by {arrive} if there's such a train.
    Could you find a train that leaves on {day} and arrives by {arrive}?
    Could you find a train that arrives on {day} and leaves after {leave}?
    I have to leave town on {day}. Is there a train to {destination} by {arrive}?
    Hello,{*greet} I need to get to {destination} by train, sometime after {leave}.
    Hello,{*greet} I need to get to {destination} by train, by {arrive} at the outside.
    The train should depart from {departure} and make {destination} by {arrive}.
    My parents are setting off from {departure} by rail, and I want them here by {arrive}.
    I leave from {departure} with the train and I must be by {arrive} in {destination}.
    looking to head out of {departure} on {day}, need a train thats there by {arrive}
    After the conference I'll want a train to {destination}, getting in by {arrive}.
    I'll have checked out by then, so a train from {departure} after {leave} would suit.
    What trains are there into {destination} on {day} after {leave}?{*list}
    What trains are there out of {departure} on {day} that get in by {arrive}?{*list}
- scenes: narrowing asking
  domains: train
  turns: |
    I'll be leaving on {day}, and I'd like to be there by {arrive}.
    I'll be arriving on {day}, and I'd like to go after {leave}.
    I'm leaving from {departure}, by {arrive} is when I need to get in.
    By {arrive}, please.
    After {leave}, please.
    Any time after {leave} would suit us very well.
    Any train will do that has us there by {arrive}.
    As for leaving, I have no preference{leave=dontcare}, but I must arrive by {arrive}.
    As for arriving, I have no preference{arrive=dontcare}, but it must be after {leave}.
    I want to leave in time to be there by {arrive}.
    I want to get there as early as I can, but I can only go after {leave}.{*soonest}
    We depart {departure} and we need {destination} by {arrive}.
    It's for {day}, by {arrive} if at all possible.
    It's for {day}, after {leave} if at all possible.
    I can leave whenever I need to{leave=dontcare}. The thing is to be in {destination} by {arrive}.
    We're going to {destination}, and after {leave} is best because of lunch.
    Leaving after {leave} and in by {arrive}, if the timetable allows.
    I'd be departing from {departure}. The funeral means I have to be down there by {arrive}.
    Sorry, I said by {arrive}, meaning that's when I should get in.{*decline}{*change}
    Sorry, I said after {leave}, meaning that's when I can set off.{*decline}{*change}
- scenes: elsewhere
  domains: train
  turns: |
    I also need a train on the same day{day@hotel.day} and for the same party{people@hotel.people} as my hotel booking.{*book}
    I also need a train on the same day as my hotel booking{day@hotel.day}, but for {people} people.{*book}
    Please book a train to {destination} for the same day{day@restaurant.day} and the same people{people@restaurant.people} as the restaurant.{+book}
    Please book a train to {destination} for the same people as the restaurant{people@restaurant.people}, but on {day}.{+book}
    The same group{people@} will need a train from {departure} that same day{day@}, arriving by {arrive}.{*book}
    A different group will need a train from {departure}. There are {people} of them, on {day}.{*book}
    Could you get rail tickets too? The date{day@restaurant.day} and the number of us{people@restaurant.people} are the same as for the table.{+book}
    Now the train, leaving {departure} after {leave}. Use the day{day@hotel.day} and party size{people@hotel.people} from the room reservation.{*book}
    We are needing also the train to {destination}, same day{day@hotel.day} and same persons{people@hotel.people} like in the hotel.{*book}
    I'd like a train that gets to {destination} by {arrive} on the day of our dinner reservation{day@restaurant.day}.
    I'd like a train to {destination} on {day}, coming back the same day.{*return}
- scenes: offered answered asking narrowing
  domains: train
  turns: |
    It's the same day{day@hotel.day} and the same party{people@hotel.people} as the hotel, please.{*book}{*affirm}
    Both are as for the restaurant booking, the day{day@restaurant.day} and the number of people{people@restaurant.people}.{*book}{*affirm}
    Please book it for the same group of people{people@}.{+book}{*affirm}
    I need as many tickets as there are guests on my hotel reservation{people@hotel.people}.{+book}{*affirm}
    It isn't the same party as the hotel. I'll need {people} tickets.{+book}{*affirm}{*decline}
    We travel the same day that we have the table{day@restaurant.day}, after {leave}.{*book}
    Not the same day as the restaurant, no. We travel on {day}.{*book}{*decline}{*change}
    same day{day@} and same party{people@} as my other reservation, and we have to be there by {arrive}{*book}{*affirm}
- scenes: offered answered
  domains: train
  turns: |
    Is it the same price on {~day}?{?price}{+price}{*echo}
    What time would we be there by, leaving on that one?{?arrive}
    That leaves it rather tight. Is there one that's in by {arrive}?{*another}{*earlier}{*decline}
    That arrives sooner than I need. Is there one after {leave}?{*another}{*later}{*decline}
- scenes: offered answered asking
  domains: restaurant
  turns: |
    Please book it at {time}, for the same day{day@train.day} and the same party{people@train.people} as the train.{+book}{*affirm}
    We'd like {time}, with the same people{people@hotel.people} and on the same day{day@hotel.day} as our hotel booking.{*book}{*affirm}
- scenes: offered answered asking
  domains: hotel
  turns: |
    Reserve {stay} nights, please, for the same party{people@train.people} and from the same day{day@train.day} as my train tickets.{+book}{*affirm}
    It's the same group{people@restaurant.people} and the same day{day@restaurant.day} as the restaurant, staying {stay} nights.{*book}{*affirm}
# Orders with all the details and no "book", against only asking whether there is room.
- scenes: offered answered
  domains: hotel
  turns: |
    Can you arrange that for {people} people for {stay} nights starting {day}?{+book}{*affirm}
    Can you tell me if they have space for {people} people for {stay} nights starting {day}?{+availability}{*book}
    I need {people} people for {stay} nights starting {day}.{+book}{*affirm}
    I need to know whether they could take {people} people for {stay} nights starting {day}.{+availability}
    Please sort out {stay} nights there from {day} for {people} of us.{+book}{*affirm}
    Please find out if {stay} nights from {day} are still free.{+availability}
    That sounds ideal. I'll need it for {people} guests, arriving {day}, for {stay} nights.{+book}{+affirm}
    That sounds ideal. Do they have any vacancies on {day}, I wonder?{+availability}{*affirm}
    Would you set that up for me? There are {people} of us and we'll stay {stay} nights from {day}.{+book}{*affirm}
    We would like to stay there for {stay} nights beginning {day}. We are {people} adults.{+book}{*affirm}
    We might like to stay there for {stay} nights beginning {day}. Is there room, in principle?{+availability}{*hold}
    Let's do {people} people, {stay} nights, checking in {day}, and I'd like the reference number.{+book}{?reference}{*affirm}
    Could you take care of the rooms for us? {day}, {stay} nights, {people} people.{+book}{*affirm}
    Are they full on {day}, or would there be rooms for {people}?{+availability}
    Kindly organise accommodation there for {people} persons from {day}, for {stay} nights.{+book}{*affirm}
    yes i need rooms for {people} ppl starting {day} for {stay} nights{+book}{+affirm}
    Before you arrange anything, is there availability for {people} on {day}?{+availability}{+hold}
    Make it {stay} nights for {people}, starting on {day}, please.{+book}{*affirm}
    I'd appreciate it if you could get us {stay} nights there from {day}. It's {people:my husband and me}.{+book}{*affirm}
    How does their availability look for {stay} nights from {day}?{+availability}
- scenes: offered answered
  domains: restaurant
  turns: |
    Can you arrange a table for {people} at {time} on {day}?{+book}{*affirm}
    Can you see whether there's a table for {people} at {time} on {day}?{+availability}{*book}
    I need a table for {people} people on {day} at {time}, please.{+book}{*affirm}
    Is there likely to be room for {people} people on {day} at {time}?{+availability}
    Would you sort that out for {day}? We'll be {people}, and {time} is best.{+book}{*affirm}
    I still have to sort out who's coming, but do they have space on {day}?{+availability}{*hold}
    Wonderful. Please let them know that {people} of us will be there at {time} on {day}.{+book}{*affirm}{*message}
    We'd like to dine there on {day} at {time}. There will be {people} in our party.{+book}{*affirm}
    Out of interest, have they anything free on {day} around {time}?{+availability}{*hold}
    Could you fix it up for {time} on {day}, {people} diners, and give me the confirmation number?{+book}{?reference}{*affirm}
    Please to organize for us the table, {people} persons, {day}, hour {time}.{+book}{*affirm}
    Please, they have still free places on {day}? I only ask.{+availability}{+hold}
    I'll take a table there, {day} at {time}, party of {people}.{+book}{*affirm}
    Go ahead and set us up for {people} at {time} {day}.{+book}{*affirm}
    Do you happen to know if they're booked up at {time} on {day}?{+availability}
- scenes: offered answered
  domains: train
  turns: |
    Can you arrange {people} tickets on that one for me?{+book}{*affirm}
    Can you check that there are {people} seats left on that one?{+availability}{*book}
    That's the one I want. I need it for {people} people.{+book}{*affirm}
    Would you sort out the tickets? We're a party of {people}.{+book}{*affirm}
    Does that train still have room for a party of {people}?{+availability}
    I'll have {people} seats, please, and the reference when it's done.{+book}{?reference}{*affirm}
    Please issue tickets for {people} passengers on that service.{+book}{*affirm}
    Is that service sold out, do you know?{+availability}
- scenes: opening elsewhere
  domains: hotel
  turns: |
    Can you arrange a stay at {name} for {people} people, {stay} nights from {day}?{+book}
    I need {people} people in at {name} for {stay} nights starting {day}.{+book}
    I was wondering whether {name} has rooms for {people} people for {stay} nights starting {day}.{+availability}
    Would you sort us out with a {pricerange} {type:guesthouse} from {day}? It's {people} people for {stay} nights.{+book}
    Good morning.{*greet} Please get me a room at {name} for {stay} nights, arriving on {day}.{+book}
    Good morning.{*greet} Is there a room to be had at {name} on {day}?{+availability}
    I'm arranging a reunion and would like to know what {%type:hotels} there are in the {area}.{*list}
- scenes: opening elsewhere
  domains: restaurant
  turns: |
    Could you arrange dinner at {name} for {people} on {day} at {time}?{+book}
    Could {name} manage a dinner for {people} on {day}? Nothing is decided yet.{+availability}{+hold}
    Please sort out a table at a {food} restaurant in the {area}, {day} at {time}, for {people}.{+book}
    I need lunch set up at {name} for {people} colleagues at {time} on {day}.{+book}
    Are there any tables free at {name} at {time} on {day}?{+availability}
- scenes: opening elsewhere
  domains: train
  turns: |
    Can you arrange for {people} of us to take the train from {departure} to {destination} on {day}, after {leave}?{+book}
    I need {people} seats on a train from {departure} to {destination} on {day}, in by {arrive}.{+book}
    Would there be {people} seats free on a train from {departure} to {destination} on {day}?{+availability}
- scenes: opening elsewhere
  domains: taxi
  turns: |
    Can you arrange for a car to collect me from {departure} at {leave} and take me to {destination}?{+book}
    Please sort out a taxi from {departure} to {destination}, to be there by {arrive}.{+book}
    Would there be any taxis free at {leave} on {day}? I'm only asking.{+availability}{+hold}
# Not minding, in a whole sentence, against minding and asking.
- scenes: narrowing nomatch
  domains: restaurant hotel attraction
  turns: |
    I don't have a preference as to the area{area=dontcare}.
    I do have a preference as to the area, and it's the {area}.
    It really makes no difference to me which part of town it is in{area=dontcare}.
    It would make a real difference to me if it were in the {area}.
    We are happy to go anywhere in the city{area=dontcare}, so please recommend one.{*any}
    We are happy to go anywhere in the {area}, so please recommend one.{*any}
    I'm not particular about the location{area=dontcare}, thank you for asking.{*thanks}
    No, the area isn't important to us{area=dontcare}. What would you suggest?{*decline}
    I hadn't given the location any thought, and I don't suppose it matters{area=dontcare}.
    Any side of town will be perfectly all right{area=dontcare}.
    Any side of town except the {!area} will be perfectly all right.
    We'll be taking taxis everywhere, so you needn't worry about where it is{area=dontcare}.
    I am open to all areas{area=dontcare}, as I am new here and everything is interesting.
    I shouldn't mind at all if it were in the {area}.
    You may leave the area out of the search altogether{area=dontcare}.
    it doesnt really matter to me where its located{area=dontcare}, whichever is your favorite{*any}
- scenes: narrowing nomatch
  domains: restaurant hotel
  turns: |
    I'm not concerned about the price range{pricerange=dontcare}.
    I'm a little concerned about the price, so something {pricerange:inexpensive} would be best.
    The cost doesn't come into it, as my employer is paying{pricerange=dontcare}.
    The cost does come into it, I'm afraid. We're looking for {pricerange}.
    Any price range would be acceptable{pricerange=dontcare}, but I would like to be in the {area}.
    Any area would be acceptable{area=dontcare}, but I would like it to be {pricerange}.
    We don't have a particular budget in mind{pricerange=dontcare}.
    Money is no object on this trip{pricerange=dontcare}, it's our fortieth anniversary.
    I have no strong feelings about either the price{pricerange=dontcare} or the area{area=dontcare}.
    I don't mind whether it's cheap or expensive{pricerange=dontcare}.
    I don't mind paying for somewhere {pricerange:expensive}, in fact I'd prefer it.
    No, I'm happy to pay whatever they charge{pricerange=dontcare}.{*decline}
    For us the price is not a problem{pricerange=dontcare}, you can choose freely.{*any}
    I'd be glad of anything at all that isn't {!pricerange:expensive}.
    Price isn't a factor for me{pricerange=dontcare}. Could you pick one and give me the phone number?{?phone}{*any}
    I don't much mind where it is{area=dontcare} or what it costs{pricerange=dontcare}. Please book one for {people} on {day}.{+book}{*any}
    I'm not worried about how much it is{pricerange=dontcare}, so long as it's [wanted:quiet].
    What price ranges are there to choose from?{+list}{?pricerange}{*price}
- scenes: narrowing nomatch
  domains: hotel
  turns: |
    The star rating doesn't matter to me in the least{stars=dontcare}.
    The star rating matters a good deal to me. I'd like {stars} stars.
    I don't mind how many stars it has{stars=dontcare}, provided there's free wifi{internet=yes}.
    I don't mind a place with {stars} stars, provided there's free wifi{internet=yes}.
    We have stayed in all sorts, so any rating will be fine{stars=dontcare}.
    I'm not looking for any particular number of stars{stars=dontcare}, just something {pricerange}.
    It needn't be four stars, I'll take whatever rating you have{stars=dontcare}.
    It needn't be in the centre, anywhere is fine{area=dontcare}, but it should have {stars} stars.
    Neither the stars{stars=dontcare} nor the price{pricerange=dontcare} will sway me, though I do need parking{parking=yes}.
    I have no requirements about area{area=dontcare}, price{pricerange=dontcare} or stars{stars=dontcare}. I only want it to be a {type:guesthouse}.
    I guess I don't really care about the rating{stars=dontcare}, we're only there to shower and sleep.
    How many stars it has is all the same to me{stars=dontcare}, but it must be a {type:hotel} and not a [unwanted:guesthouse].
- scenes: opening elsewhere
  domains: hotel
  turns: |
    I'm looking for a place to stay with {stars} stars, and I don't mind which part of town it's in{area=dontcare}.
    Could you find us a {type:guesthouse} in the {area}? We aren't fussy about the price{pricerange=dontcare} or the stars{stars=dontcare}.
    We need a {%type:hotel}, and we're rather fussy about the stars: {stars}, please.
- scenes: opening elsewhere
  domains: restaurant
  turns: |
    I would like to find a {food} restaurant, and it can be in any price range{pricerange=dontcare}.
    Would you recommend somewhere {pricerange} to eat? The location is entirely up to you{area=dontcare}.
- scenes: opening elsewhere
  domains: attraction
  turns: |
    We'd love to visit a {type}, and we don't mind travelling to any part of town for it{area=dontcare}.
    We'd love to visit a {type}, and we don't mind travelling to the {area} for it.
- scenes: offered answered
  domains: hotel
  turns: |
    If you don't mind my asking, how many stars does it have?{?stars}
    I don't know what area that's in. Could you tell me?{?area}
    I'm not sure of the price range there. Would you mind looking it up?{?pricerange}{+price}
    The stars don't bother me{stars=dontcare}, so that one will do. Please reserve it for {stay} nights.{+book}{*affirm}
# Several of these at once.
- scenes: refused retimed
  domains: hotel
  turns: |
    I don't want to lose the place, so try [shift:a night less] and book it if you can.{+book}{*change}{*decline}{*hedge}
    I don't want to lose a night, so please don't book anything shorter.{+decline}{*hold}
    Would it make a difference if it were {people:just me}? My friend can stay with her aunt.{*book}{*change}{*availability}{*decline}
    Please arrange the same stay somewhere else, but at a {type:hotel} rather than a [unwanted:guesthouse].{+another}{+book}{*decline}
    I'm not attached to that area{area=dontcare}, so reserve any other place for those nights.{+another}{+book}{*decline}{*any}
    We wouldn't mind arriving [shift:two days later]. Could you sort that out?{+book}{*change}{*later}{*decline}
    What nights have they got, then? I won't decide until I've heard.{+availability}{*hold}{*decline}
    The website showed rooms a minute ago. Would you please retry it?{+book}{*availability}{*decline}
- scenes: refused retimed
  domains: restaurant
  turns: |
    We can't be late for the concert, so make it [shift:an hour earlier], please.{*book}{*change}{*earlier}{*decline}
    I wouldn't mind eating [shift:an hour later]. Please arrange that.{+book}{*change}{*later}{*decline}
    No, whichever other restaurant has a table. Same day, same time, please book it.{+another}{+book}{*decline}{+same_time}{+any}
    Is it only that day they're full? What about the rest of the week?{+availability}{*decline}
    The price no longer matters{pricerange=dontcare}, just get us a table somewhere else.{+another}{+book}{*decline}{*same_time}{*any}
    Could you ask them again? Tell them it's for {time} sharp.{+book}{*availability}{*change}{*decline}{*message}
- scenes: asking narrowing
  domains: taxi
  turns: |
    I'll be on my own at {departure}, so I'd be glad if he came to the door.{*book}{*message}
    We have tickets for {destination} and can't be there later than {arrive}.{*book}
    We have tickets for {departure} and won't be out before {leave}.{*book}
    The pickup is the nightclub{departure@attraction.focus}, and we'd be going home to our hotel{destination@hotel.focus}.{*book}
    It's the restaurant{destination@restaurant.focus} I need taking to, and the hotel{departure@hotel.focus} I need taking from.{*book}
    My mother will be at {departure:Ashgrove Lodge}, and she wants to go to {destination:the cathedral}.{*book}
    I am going to see {destination:Kingsmead Castle}, it is there I need the taxi to go.{*book}
    We'll be checking out of {departure:the Station Hotel} that morning, so from there.{*book}
- scenes: opening elsewhere
  domains: hotel
  turns: |
    Could you arrange a {type:hotel}, not a [unwanted:B&B], for {people:just me}, {stay} nights from {day}?{+book}
    I'm coming {people:alone} and would feel safer in a {type:hotel} than a [unwanted:guesthouse]. The area is up to you{area=dontcare}.{*book}
    I'm coming {people:alone} and need a {%type:hotel}, though I've no views on the price{pricerange=dontcare}.{*book}
    I wouldn't say no to a {type:guesthouse}. Please reserve one for {people} from {day}.{+book}
    I don't suppose {name} has a room for {people:one} on {day}?{+availability}
    I'm not after a reservation yet, only the names of some {%type:hotels} in the {area}.{+hold}{*list}
- scenes: opening elsewhere
  domains: train
  turns: |
    I'm leaving {departure} {people:on my own} and can't be late, so please get me a ticket for {destination} by {arrive}.{+book}
    Leaving on {day}, I need {people:one} seat to {destination}, no later than {arrive}. Can you arrange it?{+book}
    I don't want to miss breakfast, so book a train from {departure} no earlier than {leave}.{+book}
    Please don't reserve anything, but is there room on a train to {destination} after {leave}?{+availability}{+hold}
- scenes: checked
  domains: restaurant hotel train
  turns: |
    Since there's room, would you arrange it for us, please?{+book}{*affirm}
    It's good to know there's room. I won't take it just now, though.{+hold}{*decline}
    Then I'd be a fool not to. Please sort it out.{+book}{+affirm}
    Yes, only it's {people:just me} now, as my partner can't come.{*affirm}{*book}{*change}{*hedge}
    And would there also be room [shift:a day later]?{+availability}{*later}{*change}{*decline}{*also}{*same_time}{*echo}
    I don't want anyone else to get it, so yes, please.{+affirm}{*book}
