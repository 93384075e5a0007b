# Questions about a business, and wishes that no built-in slot holds. common.yaml says how they are read.
facility: |
  (a pool|an indoor pool|a gym|a spa|a sauna|a hot tub|a bar|a garden|a beer garden|a terrace|a rooftop|outdoor seating|a patio|a lift|an elevator|wheelchair access|step-free access|disabled toilets|air conditioning|air con|live music|a sea view|a balcony|a kitchenette|a playground|baby changing|a play area|a cafe|a gift shop|lockers|showers|changing rooms|a waiting room|a private room|EV charging|bike storage|a laundry|an airport shuttle|room service|a fireplace|a TV|a hearing loop|a cloakroom|a smoking area|a business centre|meeting rooms|a tennis court|audio guides|a picnic area|valet service|a <word> room)
  (vegan options|vegetarian dishes|gluten free options|halal meat|a kids menu|a set menu|a tasting menu|a wine list|cocktails|craft beer|brunch|breakfast|takeaway|delivery|happy hour|afternoon tea|a Sunday roast|dairy free food|guided tours|gift vouchers|gift cards|a loyalty scheme|student discounts|group rates|a senior discount|memberships|high chairs|cots|towels|home visits|payment plans|equipment hire)
quality: (dog friendly|pet friendly|child friendly|kid friendly|family friendly|good for kids|wheelchair accessible|accessible|romantic|quiet|non smoking|smoke free|licensed|air conditioned|good for groups|suitable for toddlers|adults only|indoors|outdoors|covered|heated|cash only|independent|organic|halal|kosher|step free|LGBT friendly|floodlit|good for beginners|byob)
subject: |
  (dress code|cancellation policy|refund policy|pet policy|corkage|corkage fee|deposit|service charge|minimum age|age limit|minimum spend|check-in time|check-out time|checkout|wifi password|website|email|email address|instagram|menu|specials|late fee|no-show fee|maximum group size|nearest station|nearest bus stop|covid policy|smoking policy|tipping policy|resort fee|hygiene rating|review score|capacity|height limit|best dish|owner's name|returns policy|warranty|<word> policy)
doing: |
  (bring|take|come with) (my|our|a) (dog|spaniel|puppy|labrador|cat|pet|baby|toddler|kids|own wine|own cake|own food|bike|pram|friend|camera|guide dog|own equipment|drone)
  (pay by card|pay in cash|pay with amex|use apple pay|split the bill|pay on the day|pay in instalments|use a voucher|get a refund|get an invoice|claim on insurance|smoke|vape|check in early|check out late|leave our luggage|take photos|wear trainers|wear shorts|charge my car|just walk in|turn up without booking|sit outside|hire the whole place|order takeaway|watch the match|swim|get there by bus|wait inside|cancel for free|buy a gift card|work on my laptop|store my skis)
they: (you|you|you|they|you guys)
amenity: |
  (do <they> have|have <they> got|is there|does it have|do <they> offer|do <they> do|do <they> provide|any|has it got|will there be|do you know if there's|can you tell me if <they> have|I was wondering if <they> have|does the place have|got) [asked:<facility>](||||| there| on site| at all| by any chance)
  (do <they> have|is there|are there) [asked:<facility>] (and|or) [asked:<facility>]
  (is it|are <they>|is the place|is your place|is that one|would you say it's) [asked:<quality>]
  (can I|can we|am I allowed to|is it ok to|is it possible to|are we able to|could I|would it be alright to|may I|do you mind if I|is it okay if we|will I be able to) [asked:<doing>]
  (what's|what is|whats|tell me|can you tell me|I'd like to know|could you explain|do you know|where can I find|I have a question about|what about) (the|your|their) [asked:<subject>]
  (is there|do <they> have|do <they> charge) a [asked:(dress code|deposit|cancellation fee|corkage charge|booking fee|minimum age|waiting list|time limit|service charge|cover charge|curfew|weight limit)]
  (are|do you allow|do <they> take|do <they> accept|do <they> welcome|what about|how about|are you ok with) [asked:(dogs|pets|children|kids|babies|under 18s|cards|credit cards|amex|cash|cheques|walk-ins|large groups|stag parties|vouchers|new patients|new clients|insurance|beginners|motorhomes)](|| allowed| welcome| ok| accepted)
  (what time|when) (is|does|do you serve|do you stop serving|can we|do we have to) [asked:(check in|check out|checkout|check-in|breakfast|last orders|happy hour|the last entry|the kitchen close|lunch|the pool open|brunch|vacate the room)]
  (is|are) [asked:(breakfast|tax|VAT|service|the tip|bedding|towels|equipment|insurance|drinks|electricity|cleaning)] (included|extra|provided|free|included in the price)
  (how much is|how much do you charge for|what do you charge for|is there a charge for) [asked:(corkage|breakfast|the deposit|a late checkout|an extra bed|dogs|cancelling|delivery|a no-show|the spa)]{*cancel}
  (do I|do we|will I|should I) (need to|have to|) [asked:(book ahead|book in advance|pay a deposit|pay upfront|bring ID|bring anything|dress up|wear a mask|be a member|arrive early|fill in a form|have a referral|bring a towel|sign a waiver|have a patch test)]
  (what should I|what do I need to|what do we) [asked:(wear|bring|do beforehand|prepare|do on arrival|expect)]
  (what happens|what do I do|what) if [asked:(I'm late|it rains|we need to cancel|I don't show up|I have to reschedule|the weather is bad|one of us is ill|I'm not happy with it)]
  [asked:(how far|how long a walk|how close|how near)] (is it|are you|is that) (from|to) (the station|the airport|town|the beach|the centre|the motorway|here)
  (how|how early|how long before|how far ahead) (do I|can I|should we|can we) [asked:(pay|get there by train|arrive|get a refund|leave a review|become a member|apply for a job|get in with a wheelchair|use my voucher)]
  [asked:(<facility>|<subject>|<quality>|dogs|kids|cards)]?
  (can you|do you|can they|will the chef|are you able to) (cater for|cope with|handle|accommodate|do anything for|deal with) [asked:(a <allergen> allergy|allergies|coeliacs|vegans|a wheelchair|special diets|nervous patients|small children)]
  [*note:<someone> (has a (severe |bad |)[asked:<allergen> allergy]|is [asked:<diet>])]<stop> (can you cater for that|is that a problem|will that be ok|is it safe for them|can you manage that|what can you offer|is there anything suitable)
  (does|do) (the|your|any) (food|dishes|cakes|products|menu|sauces) (contain|have|use) [asked:<allergen>(s|)]
  (who is|who's) (the|your) [asked:(chef|owner|manager|head stylist|instructor)]
  (is it|does it get|will it be) [asked:(busy|noisy|crowded|cold|safe|any good|clean|popular|painful|difficult)](||| at weekends| in the evening| at night)
hours: |
  (what time|when) (do <they>|does it|does the place) [asked:(open|close|shut|open up|start|finish|stop)](||| on [day:<weekday>s]| [day:(today|tomorrow|tonight)]| on [day:<day>]| at the weekend)
  (are <they>|is it|will you be|you) [asked:(open|closed|shut|still open|working)] (on [day:<weekday>s]|[day:(today|tomorrow|tonight)]|on [day:<day>]|[day:<holiday>]|now|right now|late|for lunch|at weekends|on bank holidays|at [time:<time>]|all day|every day|over Christmas)
  (what are|what're|tell me|can I get|whats|) (your|their|the|ur|) [asked:(opening hours|hours|opening times|business hours|closing time|hours of operation|trading hours)](||| on [day:<weekday>]| this week)
  (how late|until when|till what time|how early|which days|what days) (are <they>|is it|do you stay) [asked:open]
own-fact: |
  <hours>{?openhours}
  <hours>{?openhours}
  (what's|what is|can I have|could I get|give me|I need|whats) (your|ur|the) ([asked:(phone number|number|telephone number|contact number)]{?phone}|[asked:(address|location|street address)]{?address}|[asked:(postcode|zip code|post code)]{?postcode})
  ([asked:where] (are you|are you based|are you located|can I find you|exactly are you|is the <noun>)|how do I [asked:(find you|get to you|get there)]|[asked:whereabouts] are you){?address}
  (how can I|can I|what number do I use to|is there a number to) [asked:(call|ring|phone|contact|reach)] you{?phone}{*person}
  (do you have|is there|have you got|do you offer|is there any) (free |customer |on-site |||)([asked:(parking|a car park|a parking lot)]{?parking}|[asked:(wifi|wi-fi|internet)]{?internet})
  (where (can|do|should) (I|we)|can I|is it easy to) [asked:park](|| nearby| outside| the car){?parking}
thing-wanted: ([wanted:<facility>]|[wanted:<facility>]|[wanted:<facility>]|[wanted:[term:<facility>]])
feature: |
  (with|with|that has|which has|that does|offering|and it must have|that's got|where they have|it needs|preferably with|ideally with|must have) <thing-wanted>
  (with|that has) <thing-wanted>(,| and| and| or) <thing-wanted>
  (that's|that is|which is|it has to be|must be|preferably|it should be) [wanted:<quality>]
  (where I can|where we can|that lets me|where you're allowed to|so I can) [wanted:<doing>]
  (that allows|that takes|that accepts|that welcomes|which is ok with) [wanted:(dogs|pets|children|cards|large groups|walk-ins|cats)]
  (without|with no|but no|that doesn't have|and I don't want) [unwanted:(live music|stairs|a dress code|kids|smoking|a resort fee|loud music|TVs|dogs|a shared bathroom|a deposit|crowds)]
  (near|close to|within walking distance of|next to|not far from|overlooking) [wanted:the (beach|station|river|airport|sea|stadium|university|cathedral|convention center|lake)]
  <bound>
  <bound>
  <bound>
money: (($|$|£|£|€)(<many>|<digit>0|<digit>00|1<digit>0|<digit>5|2<digit>0)|(<digit>0|<digit>00|1<digit>0|fifty|a hundred|twenty) (dollars|pounds|quid|bucks|euros))
per: (||| a night| per night| a head| each| per person| pp)
score: (4|4.5|3.5|4.2|8|8.5|9|four|3|4.0)
bound: |
  (for |that's |costing |priced |||)[bound:(under|under|below|less than|no more than|up to|at most|max|cheaper than|not over|within|over|more than|around|nothing above) (<money>|<money>|<digit>00|1<digit>0)<per>]
  (for |)[bound:(between <money> and <money>|from <digit>0 to <money>|<money> or less|<money> max|<money> tops|<money> or under)<per>]
  (my budget is|we can spend|I can't go over|I don't want to pay more than|budget of|our limit is) [bound:<money><per>]
  (with |that has |||)[bound:((at least|minimum|no less than|more than|over) <stars> stars|<stars> stars (or more|or better|and up|or above|minimum|plus)|<digit>+ stars)]
  (that's |||)[bound:(rated (above|over|at least|higher than|better than) <score>|rated <score> or (more|higher|above))]
  with (a |)[bound:(rating|review score|score|reviews) (above|over|of at least|greater than|better than) <score>]
  (that's |that is |which is |||)[bound:(open|still open|serving|that stays open) (now|right now|late|after <time>|past <hour>|until <time>|at <time>|before <hour>|after midnight|24 hours|on <weekday>s)]
  [bound:(within|less than|under|no more than) (<digit>|<many>|half a) (miles|km|minutes|minutes' walk|mile)](|| away| of here)
  (that |with |)[bound:(seats|sleeps|holds|has room for) (at least|more than|over) <many>]
best: (cheapest|cheapest|least expensive|most expensive|best rated|highest rated|top rated|best reviewed|best|closest|nearest|biggest|most affordable|lowest priced|priciest|most popular|best value|largest|smallest|fanciest)
better: (cheaper|cheaper|less expensive|better rated|higher rated|closer|bigger|more affordable|better|pricier|nearer|better value|less pricey|more upmarket)
ranking: |
  (which|what|which one|what one|who) (is|'s) the [rank:<best>](|| one| <noun>| of them| option| you have)
  (<want>|show me|just give me|I'll take{*book}|go with{*book}|) (the|your) [rank:<best>] (one|<noun>|<noun>|option|place)(||| <feature>)
  (anything|is there anything|do you have something|got anything|something|I need somewhere|that's too much, anything|can you find one) (a bit |)[rank:<better>]{*another}
  (which|what|which one) (has|gets) the [rank:(best reviews|highest rating|most stars|lowest price|best score|lowest rate|longest hours)]
  (sort|order|rank|list) them by [rank:(price|rating|stars|distance)]{*list}
  (which|which one|who) [rank:(costs the least|stays open latest|opens earliest|closes last|charges least)]
rival: "{~name}"
comparing: |
  (which|which one|what) is [rank:<better>](,|:|) <rival> or <rival>
  is <rival> [rank:<better>] than <rival>
  (which of (those|these|the) two|of those two which|which of them|out of the two, which|between them, which one) (is [rank:<better>]|has [asked:<facility>]|is [asked:<quality>]|has [rank:(more stars|better reviews)]|is [rank:closer to my budget])
  (compare|can you compare|what's the difference between|how do I choose between|help me decide between|what's different about) (<rival> and <rival>|them|the two|those two|those|the first and the second)
  (how does (it|that|<rival>) (compare|stack up) (to|with|against) (<rival>|the other one|the first one)|<rival> (vs|versus) <rival>|how do they compare|what's the difference|which is [*rank:better])
  (compare|how do they compare on|what's the difference in) (their |the |)[asked:(prices|ratings|price|hours|stars)]
going-back: |
  (the (first|previous|other|earlier|last) one|the one before|that first place|the one you mentioned (first|before|earlier)) (was better|sounded better|sounded nicer|after all|please, actually|is the one I want)
  (go back to|let's go back to|back to|actually I prefer|I'd rather have|what was|I liked|can we return to|on reflection I'll take|tell me again about) (the (first|previous|other|original) (one|place|<noun>|option|suggestion)|the one before(| that)|the one you said (first|earlier))
what-else: (what else is there|what else do you have|what else have you got|what are the others|show me the rest|what other options are there|who else is there|list the others|what are the alternatives|are there any more|show me all of them|can I see the full list|what other <noun>s are there|give me all the options)
wishing: |
  (<want> |)(a |a |an |)({pricerange} |||)<venue> <feature>
  (<want> |)(a |)<venue> <feature>(,| and|) (<feature>|<part>)
  (<want> |)(a |)<venue> <part>(,| and|) <feature>
  (<want> |any |)(a |)[wanted:<quality>] <venue>(|| <part>| <feature>)
  (which|what) <noun>s (have <thing-wanted>|are [wanted:<quality>]|are <bound>|allow [wanted:(dogs|pets|kids)]){*list}
  (<want> |)the [rank:<best>] <venue>(|| <part>| <feature>)
narrower: |
  (one|something|somewhere|anything|I need one|is there one|do you have any|only ones|show me ones|any|I'd prefer one|what about one|are there any) <feature>
  <feature>
  (it must have|it needs|I need|we also want|we can't do without|I'd also like) <thing-wanted>
  <thing-wanted> (is a must|is essential|would be nice|is important)
  (only |just |show me |any |)(the |)[wanted:(<quality>|free)] (ones|places|options){*list}
  (which of them|which ones|do any of them|do any) (have <thing-wanted>|are [wanted:<quality>]){*list}{*compare}
