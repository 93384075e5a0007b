# Words that look like a wish, a question or a no and are not, beside those that are; model-written and model-labelled.
- scenes: answered offered booked told
  domains: restaurant hotel attraction train taxi business
  turns: |
    That's all the information I was after, ta{+thanks}{+bye}{*decline}
    I think I've got all the details now{+bye}{*thanks}{*decline}
    You've told me everything I wanted to know{+bye}{*thanks}{*decline}
    no more info needed, cheers{+thanks}{*bye}{*decline}
    Lovely, that gives me all the info for the trip{+bye}{*thanks}{*affirm}
    Got all the details written down, thank you{+thanks}{*bye}
    That is all that I need.{+bye}{*decline}
    That'll be all{+bye}{*decline}
    I only needed that{+bye}{*decline}{*hold}
    All the information I could want, thanks ever so{+thanks}{*bye}
    ok thats all the info i wanted{+bye}{*affirm}{*decline}
    Much obliged for all the details{+thanks}{*bye}
    I don't need any more details{+bye}{*decline}
    We have their contact details already, so that's everything{+bye}{*decline}
    That covers it. No further information required.{+bye}{*decline}
    I have now all informations, thank you very much{+thanks}{+bye}
    You too! Enjoy your day{+bye}{*thanks}
    Same to you{+bye}{*thanks}
    That's everything for today{+bye}{*decline}
    nothing else today{+decline}{*bye}
    That's plenty of information for one day{+bye}{*thanks}{*decline}
    I've all I need for tonight, night night{+bye}
- scenes: answered offered
  domains: restaurant hotel attraction
  turns: |
    Send me all their details{?phone}{?address}{?postcode}
    I'd like all the information you have on it{?phone}{?address}{?postcode}
    Can I get all the contact info for that one?{?phone}{?address}{?postcode}
    give me all the details pls{?phone}{?address}{?postcode}
    That's not all the information I need, what's the [asked:postcode]?{?postcode}
    All I need now is the [asked:address]{?address}
    The [asked:phone number] is all the information I need{?phone}
    Thanks. All I'm missing is their [asked:number]{+thanks}{?phone}
- scenes: narrowing listed offered nomatch
  domains: restaurant hotel attraction
  turns: |
    Could you make a recommendation?{?name}{*any}
    Any suggestions?{?name}{*any}{*list}
    I'm open to suggestions{?name}{*any}
    What would you go for yourself?{?name}{*any}
    Recommend me something{?name}{*any}
    Have you got a recommendation?{?name}{*any}
    I'd welcome a suggestion, I don't know the town at all{?name}{*any}
    Point me at a good one{?name}{*any}
    I'll go with whatever you advise{?name}{*any}{*affirm}
    no idea, got any tips?{?name}{*any}{*decline}
    Can you suggest something nice?{?name}{*any}
    please to give me one advice which is good{?name}{*any}
    Your call. I trust you.{?name}{*any}
    Not really. Which would you send your own mother to?{?name}{*any}{*decline}
    A recommendation would be lovely{?name}{*any}{*affirm}
    Just tell me where to go{?name}{*any}
    Could you recommend something interesting?{?name}{*any}
    I'd sooner you made the suggestion{?name}{*any}
    Any of them is good, I guess{?name}{*any}
    Name one for me{?name}{*any}
    What do you think we should try?{?name}{*any}
    hit me with a suggestion{?name}{*any}
- scenes: offered answered
  domains: restaurant hotel attraction
  turns: |
    Thanks for the suggestion{+thanks}
    What a good recommendation. What's the [asked:address]?{?address}{*affirm}
    I'll take your recommendation{+affirm}{*any}
    I'll act on that suggestion{+affirm}
    Do you have a different suggestion?{+another}
    Not keen on that recommendation. Another?{+another}{*decline}
    any other recommendations{+another}{*list}
    Is it [asked:recommended] for children?{+amenity}
    OK, let's try there{+affirm}
    I'll have to take it then{+affirm}{*book}
    Go for it{+affirm}{*book}
- scenes: narrowing nomatch
  domains: restaurant hotel attraction
  turns: |
    What are they called?{+list}
    Can you tell me their names?{+list}
    What are the names of them?{+list}
    Which ones are they?{+list}
    Name a few{+list}
    tell me what they are so i can decide{+list}
    Could you go through the different ones available?{+list}
    Give me a couple of options{+list}
    I'd have to hear them first. What have you got?{+list}
    who are the contenders{+list}
    Can you tell me which those are?{+list}
    Read me out some of them, would you{+list}
- scenes: nomatch
  domains: restaurant hotel attraction train
  turns: |
    Are you sure? Have another look{+another}{*decline}
    Could you try that search again?{+another}{*decline}
    really? check again pls{+another}{*decline}
    Would you mind double checking?{+another}{*decline}
    That can't be right. Please look once more.{+another}{*decline}
    Nothing at all? Give it one more try{+another}{*decline}
    Can you run it through your system again?{+another}{*decline}
    Hmm, are you positive there's none?{+another}{*decline}
    try again{+another}{*decline}
- scenes: refused retimed
  domains: restaurant hotel business
  turns: |
    Are you sure there's nothing? Could you look again?{+availability}{*decline}
    Can you double check that?{+availability}{*decline}
    check again please{+availability}{*decline}
    Really, nothing at all? Have one more look for me{+availability}{*decline}
    That's odd, it's never full. Would you try once more?{+availability}{*decline}{*book}
- scenes: narrowing offered asking listed checked confirming
  domains: restaurant hotel train business
  turns: |
    Let me think about it{+hold}{*decline}
    I'll have a think{+hold}{*decline}
    Give me a minute to decide{+hold}
    I need to sleep on it{+hold}{*decline}
    Hang on, I'll have to ask my wife first{+hold}
    I haven't got a date yet{+hold}{*decline}
    We don't know our dates at this point{+hold}{*decline}
    I won't be booking today{+hold}{+decline}
    No, not today. I was just after some information.{+hold}{+decline}
    No reservation today, thanks{+hold}{+decline}{*thanks}
    I don't need to book anything today{+hold}{+decline}
    I'm not deciding tonight{+hold}{*decline}
    just browsing today{+hold}{*decline}
    I'm only gathering information today{+hold}{*decline}
    We'll not commit today, if it's all the same to you{+hold}{+decline}
    That won't be necessary today{+decline}{*hold}
    I can manage that on my own, thanks{+decline}{+hold}{*thanks}
    I'll sort the booking out by myself later{+hold}{*decline}
    Not this evening, I'm too tired to think. I'll come back to it.{+hold}{*decline}
- scenes: offered asking checked refused
  domains: restaurant hotel train business
  turns: |
    Can it be for {day:today}?{*book}{*availability}{*change}
    {day:Today}, if you can{*book}{*change}
    No, not tomorrow, {day:today}{*decline}{*book}{*change}
    I need it booking for {day:today}{+book}
    Yes, {day:today} please{+affirm}{*book}
    Not today but {day}{*decline}{*book}{*change}
    I'd like to get it booked today, for {day}{+book}
    Can I pay today for {day}?{*book}{*amenity}{*price}
- scenes: opening elsewhere
  domains: hotel
  turns: |
    Hoping you can help me today, I need somewhere to stay in the {area}
    I want a proper {type:hotel}, none of your guesthouses
    It has to be an actual {type:hotel}, {stars} stars
    I'm after lodging of the {type:hotel} type, {pricerange}
    Somewhere to stay in the {area}. A {type:hotel} for sure, not a {~type:B&B}.
    The type should be {type:hotel} and I'd like free wifi{internet=yes}
    a real {type:hotel} with a front desk, not somebody's spare room
    I need a {type:hotel}-type place with parking{parking=yes}
    A {type:hotel} rather than a {~type:guest house} if you would, in the {area}
    A {%type:hotel} in the {area}. It needn't have parking{parking=dontcare}
    I need somewhere {pricerange} to stay, doesn't have to have free parking{parking=dontcare}
    Room needed in the {area}, wifi a must{internet=yes} but parking isn't{parking=dontcare}
    Looking for a {type}. Parking doesn't matter{parking=dontcare}, nor does the price{pricerange=dontcare}
    a {pricerange} place to sleep, free wifi{internet=yes} but doesnt need to have free parking{parking=dontcare}
    We're coming by train so parking is neither here nor there{parking=dontcare}. {stars} stars, please.
    Find me lodgings with free parking{parking=yes}. I can live without internet{internet=dontcare}
- scenes: narrowing nomatch listed
  domains: hotel
  turns: |
    No, but it does need to be a {type:hotel}{*decline}
    All I care about is that it's an actual {type:hotel}{*decline}
    Make it a {type:hotel}, not a {~type:guesthouse}
    I'd prefer the {type:hotel} type
    One of the {type:hotels}, please, I don't like guesthouses
    It must be a {type:hotel} and have free wifi{internet=yes}
    Try a {type:hotel} instead, then
    How about an ordinary {type:hotel} in place of the {~type:B&B}?
    I'm not worried about the price{pricerange=dontcare} or about having free parking{parking=dontcare}
    It makes no odds about parking{parking=dontcare}, I'd just like a {type}
    I shouldn't need parking{parking=dontcare}{*decline}
    I'm not set on an area{area=dontcare} but make sure it has free parking{parking=yes}
    no car, so parking's irrelevant{parking=dontcare}
    How about the {stars} star one?
    The one with {stars} stars
    I'll take the {stars}-star{*affirm}
    Tell me more about the {stars} star one{?phone}{?address}
- scenes: offered answered
  domains: hotel
  turns: |
    Is it a [asked:4 star] place?{?stars}
    Is that one [asked:three stars]?{?stars}
    Does it have [asked:five stars]?{?stars}
    Are they [asked:rated 4 stars], by any chance?{?stars}
    And that's a [asked:2 star], is it?{?stars}
    Has it got a [asked:star rating]?{?stars}
    Would that be a [asked:four-star] establishment?{?stars}
    is it [asked:3 star] and does it have [asked:wifi]{?stars}{?internet}
    Can you confirm it has [asked:4 stars]?{?stars}
    No, I want one with {stars} stars{*decline}{*another}
    Have you anything {stars} star instead?{*another}
    I'd rather a {stars} star place{*another}{*decline}
- scenes: offered listed answered
  domains: train
  turns: |
    I'll take the {leave:10:32}{*affirm}{*book}
    Put {people:two} of us on the {leave:17:05}{+book}
    How much is the {leave:9:40}?{?price}{+price}
    The {leave:21:15} will do nicely{*affirm}{*book}
    book the {leave:8.20} for {people:one}{+book}
    What time does the {leave:13:11} get in?{?arrive}
    Let's go for the one at {leave:14:45}{*affirm}{*book}
    {people:Three} seats on the {leave:07:52} please{+book}
    I want the one that gets in at {arrive:18:01}{*book}{*affirm}
    The one arriving {arrive:11:44}, {people:2 tickets}{*book}
    How long does the {leave:16:09} take?{?duration}
    Is the {leave:06:05} any [rank:cheaper]?{?price}{+price}{*compare}
    No, the {leave:12:32} service{*decline}{*book}
    I'd rather catch the {leave:19:59} departure{*decline}{*book}
    Will that get me there in time?{?arrive}
    When would I get in?{?arrive}
    What are the train times?{+list}
    What other departures are there that day?{+list}{*another}
- scenes: booked made
  domains: taxi
  turns: |
    When should I expect it?{+recall}
    What time is the cab coming?{+recall}
    What were the details again?{+recall}
    when will the taxi turn up{+recall}
- scenes: elsewhere
  domains: taxi
  turns: |
    I'll also need a cab that gets us there in time for the booking{+book}
    And a taxi, to arrive for that reservation{+book}
    Can you order a car so we aren't late for our table?{+book}
    Now a taxi between the two places, please{+book}
    We'll want a ride from one to the other{+book}
    Have a cab here at {leave:eleven o'clock} so I'm at my destination by {arrive:noon}{+book}
    Send the taxi to be outside at {leave:six o'clock}{+book}
- scenes: opening site offered checked answered
  domains: restaurant hotel business
  turns: |
    Why don't we book it for {day}{+book}
    Why don't we say {day}, for {people}?{+book}
    Why don't you go ahead and reserve it{+book}{*affirm}
    why dont we just book {day} and be done with it{+book}
    Why not put us down for {day}?{+book}
    Wouldn't it be simplest to book now? {day}, {people}.{+book}
    Can't you just book me in for {day}?{+book}
    Shouldn't we reserve, then? Make it {day}.{+book}
    I can't wait, book it for {day}{+book}
    I wouldn't say no to {day}{*book}{*affirm}
    Don't forget to book us in for {day}{+book}
    Why don't we leave it for now{+hold}{*decline}
    Why don't we hold off until I've heard from the others{+hold}{*decline}
    Why don't I ring you back about that{+hold}{*decline}{*bye}
    Why don't you take [asked:cards]?{+amenity}{*price}
- scenes: made booked changed recalled confirming
  domains: restaurant hotel business
  turns: |
    [shift:my sister's tagging along]{*change}{+join}
    [shift:A friend is tagging along] now{*change}{+join}
    Turns out [shift:my dad is coming too]{*change}{+join}
    [shift:my flatmate wants in]{*change}{+join}
    oh and [shift:my wife has decided to come]{*change}{+join}
    [shift:Our neighbour has invited herself]{*change}{+join}
    I'm [shift:bringing a colleague] after all{*change}{+join}
    [shift:my cousin's coming with]{*change}{+join}
    We've picked up [shift:an extra body]{*change}{+join}
    [shift:Mum will be with us] as well{*change}{+join}
    [shift:My two brothers are tagging along]{*change}{+join}
    [shift:a couple of friends are joining]{*change}{+join}
    My brother is dropping us off{*message}{*thanks}
    my sister recommended you, by the way{*thanks}
    My husband will be so pleased{*thanks}
    My son is paying, bless him{*thanks}
- scenes: site answered told
  domains: business
  turns: |
    Is anything [asked:on] of a [day:Monday] [time:evening]?{?openhours}{+hours}{*availability}
    Does anything [asked:run] on [day:Sunday] [time:mornings]?{?openhours}{+hours}{*availability}
    Do you [asked:do anything] on a [day:Thursday] [time:night]?{?openhours}{+hours}{*availability}
    anything [asked:happening] [day:saturdays]?{?openhours}{+hours}{*availability}
    Is the [wanted:[term:beginners class]] [asked:on] in the [time:evening]?{?openhours}{+hours}{*availability}
    Does the [wanted:[term:workshop]] [asked:happen at weekends]?{?openhours}{+hours}
- scenes: answered told listed
  domains: business
  turns: |
    the [rank:cheaper] one then{*book}{*affirm}
    I'll go with whichever of those two is [rank:cheaper]{*book}{+any}
    Let's do the [rank:less expensive] of the two{*book}
    the [rank:shorter] one please{*book}
- scenes: site narrowing listed answered
  domains: hotel business
  turns: |
    My mother [wanted:can't manage stairs], so which would suit?{+among}{*list}{*amenity}
    I [wanted:can't do stairs] since my hip went{*among}{*amenity}
    We need one [wanted:without stairs]{*among}
    dad uses a frame so [wanted:no steps] please{*among}
    Somewhere I [wanted:won't have to climb], my knees are shot{*among}
- scenes: opening elsewhere interrupted
  domains: attraction
  turns: |
    I also need to find something to do
    What is there to do round here?{*list}
    I'd like something fun for the afternoon
    Help me find some places to visit while I'm in town
    We've a few hours to kill, any ideas?{*list}
    Never mind that for now. Can you help me with sightseeing?{*decline}
    How about a {type:science museum}?
    I'm after somewhere to spend time with the family
- scenes: opening elsewhere interrupted
  domains: train
  turns: |
    Let's forget that for now. Can you help me with a train?{*decline}
    I need to catch a train to get there. Can you do that too?
    Could you help with rail travel as well?
    Can you help me today? I need a train on {day}
- scenes: opening
  domains: restaurant hotel attraction
  turns: |
    I'm looking for some information about the town{+help}
    I need a bit of local information{+help}
    I'm planning a trip and could use some help{+help}{*greet}
    First time visiting, where do I start?{+help}
- scenes: opening elsewhere narrowing nomatch
  domains: restaurant
  turns: |
    I'd prefer {food} to {~food}
    I've changed my mind, {food} rather than {~food}
    {food} if there is one, and if not then {~food}
    First choice {food}, second choice {~food}
    Something {pricerange}. Failing that I could go to {~pricerange}.
    How are you today? I'm looking for {food} food{*greet}
    What I need help with today is finding a {pricerange} restaurant
- scenes: answered offered booked
  domains: restaurant hotel attraction
  turns: |
    Great, that's all the information I need. Thank you!{+thanks}{+bye}{*affirm}
    No, that is all the info I needed{+decline}{+bye}
    I have all the information I need, goodbye{+bye}
    That was all the information I was looking for{+bye}{*thanks}
    Okay that should be all the info I need today{+bye}{*affirm}
    Thanks, I believe that's all of the information I require{+thanks}{+bye}
    I think that is all the information for now{+bye}{*decline}
    perfect, thats all the info. ta{+thanks}{+bye}{*affirm}
    Nope, I've got all the information, thanks for your help{+decline}{+thanks}{*bye}
    You have given me all the info I wanted. Have a good day.{+bye}{*thanks}
    We have all the details we need, thank you kindly{+thanks}{+bye}
    That's all the details I needed{+bye}
    Brilliant, that is all of the info I was after{+bye}{*thanks}{*affirm}
    No thanks, that's all the information I need right now. I'll book later myself.{+decline}{+hold}{*thanks}{*bye}
    that will be all the information i need{+bye}
    Right, I've got all the info. Bye now{+bye}
    I appreciate all the information{+thanks}{*bye}
    Excellent. That is all the information that I need at this time.{+bye}{*thanks}{*affirm}
    Could you text me all the info?{?phone}{?address}{?postcode}
    I need all of their information, please{?phone}{?address}{?postcode}
    Yes, give me all the information{?phone}{?address}{?postcode}{*affirm}
    Can I have a recommendation?{?name}{*any}
    Would you give me a recommendation, please?{?name}{*any}
    can you make a suggestion{?name}{*any}
    Do you have any recommendations?{?name}{*any}{*list}
- scenes: offered narrowing listed
  domains: hotel
  turns: |
    No, it has to be of the {type:hotel} kind{*decline}{*another}
    That's a {~type:guesthouse}. I asked for a {type:hotel}.{*decline}{*another}
    That's not what I meant, I want one that is a {type:hotel}{*decline}{*another}
    It should be the {type:hotel} sort of place{*decline}{*another}
    No, a {type:hotel} proper{*decline}{*another}
    I did say {type:hotel}{*decline}{*another}
    Wrong kind of place, it needs to be a {type:hotel}{*decline}{*another}
    Only a {type:hotel} will do{*decline}{*another}
    Is that {~type:hotel} [asked:in the centre]?{?area}
    That {~type:hotel} sounds fine{+affirm}
- scenes: nomatch
  domains: restaurant hotel attraction train
  turns: |
    Are you sure? Can you check again?{+another}{*decline}
    are you sure about that{+another}{*decline}
    Can you try again please?{+another}{*decline}
    Check one more time for me{+another}{*decline}
    Please double check, I was told there is one{+another}{*decline}
    Wow, really? Have you looked properly?{+another}{*decline}
    Could you search once more, just to make sure?{+another}{*decline}
- scenes: site answered
  domains: business
  turns: |
    I'm not booking yet, I only wondered whether you do [wanted:[term:rewiring]]{+hold}{+amenity}{+offers}{*decline}
    Not after an appointment today, just curious if you offer [wanted:[term:dent repair]]{+hold}{+amenity}{+offers}{*decline}
    No booking for now. Do you do [wanted:[term:hemming]] at all?{+hold}{+amenity}{+offers}{*decline}
    only asking, don't put me down, but is [wanted:[term:engraving]] something you do{+hold}{+amenity}{+offers}{*decline}
- scenes: opening
  domains: restaurant hotel attraction
  turns: |
    I am looking for information in Marlbury{+help}
    Can you give me some information on Eastwick?{+help}
    I need some info about your city{+help}
    I'd like general information about the area, please{+help}
