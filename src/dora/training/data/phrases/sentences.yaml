# Whole sentences, for the variety that a grammar lacks. common.yaml says how they are read.
free-question: |
  (will|would) (a|my mum's|our) [asked:(double buggy|wheelchair|walking frame|pushchair|large van)] (fit|get) (inside|between the tables|in the lift|up the drive)
  (is the chef|are the cooks|is your team) (able|happy|willing) to [asked:(leave out the onions|make it less spicy|do a half portion|cook without butter|make a birthday cake)]
  (what's|what is) (on|in) the [asked:(menu|set lunch|tasting menu|specials board|package|minibar|price list)]
  what (kind of|sort of|) [asked:(wines|beers|desserts|products|brands|music|beds|surfaces|equipment|payment methods|oils|languages)] do you (have|use|stock|offer|do|serve)
  (how many|are there any|are there many) [asked:(steps|stairs|steps at the entrance|floors|toilets|parking spaces for vans)](| are there| do you have)
  (how big|how large|how old|how noisy|how warm|how deep) (is|are) (the|your) [asked:(rooms|pool|portions|building|dining room|hall|classes|beds|pitches)]
  (my|our) (little one|toddler|teenager|nan|father) is (coming|with us), (is there|do you have) [asked:(anything for them to do|somewhere to sit|a changing table|a smaller portion)]
  (I'm|we're) (coming by|arriving by|travelling by) (bike|coach|train|motorbike), (is there|where's) [asked:(somewhere to lock it|the nearest stop|a drop-off point|a shuttle)]
  (do you|does anyone there|do your staff) [asked:(speak (Spanish|French|Polish)|know sign language|have first aid training|wear gloves)]
  (are|is) (your|the) (staff|instructors|team|stylists|vets) [asked:(qualified|insured|DBS checked|licensed|experienced with curly hair)]
  (is|are) (the|your) (meat|chicken|fish|eggs|coffee|products|dye|bread) [asked:(halal|free range|locally sourced|organic|cruelty free|fair trade|homemade|ammonia free)]
  (do you|can you|will you) [asked:(deliver|cater for weddings|do private parties|host events|come to my house|collect the car|ship abroad|sell gift cards|price match|offer finance|do corporate accounts|show the football|give a receipt|provide a courtesy car|send reminders)]
  (how long|how much time) (do we|can we|do I) [asked:(get the table for|keep the room|have to cancel|have to wait|stay for)]
  (is there|do you have|what's) (a|an|the) [asked:(upper age limit|charge for children|discount for NHS staff|off-peak rate|happy hour|early bird deal|offer on at the moment|fee for paying by card|queue at weekends)]
  (I'm|my wife is) (pregnant|on medication|recovering from surgery), (is it|would it be) [asked:(safe|suitable|ok to come)]
  (do|are) (kids|children|under fives|students|seniors|carers) [asked:(eat free|go free|get a discount|need an adult|allowed in the evening|charged full price)]
  (where|where exactly) (is|are) the [asked:(entrance|toilets|lockers|reception|fire exit|bins|showers|meeting point|key box)]
  (can|could) (someone|you) [asked:(help with our bags|look after my coat|store a cake for us|call us a cab after|wake us up|watch the kids|sign for a parcel)]{*message}
  (does|do) the (room|rooms|price|ticket|session|package) (come with|include|have) [asked:(a hairdryer|a kettle|an iron|a safe|a fridge|a bath|a drink|shoe hire|bed linen|a desk|blackout curtains)]
  (what|which) [asked:(floor|building|side of the road|entrance|bus|tube stop)] (are you on|is it|should I use|do I need)
  (are you|is the place) [asked:(hiring|on Deliveroo|on Instagram|under new management|being renovated|near the station|easy to find|cashless|a chain)]
  (I was hoping|I'd like|I need) to (know|ask|find out) (about|whether you have) [asked:(<facility>|your <subject>)]
  (any|got any) [asked:(deals|offers|discounts|specials|promo codes|events)] (on|going|running)(| at the moment| for students)
  (what's|how's) the [asked:(atmosphere|vibe|noise level|view|signal|water pressure|wait)] like
  (do you|would you) (mind|allow it) if (we|I) [asked:(decorate the table|bring a cake|film it|breastfeed|arrive in sports kit|share a main)]
  (is|will) [asked:(tipping|ID|a jacket|a tie|a swimming cap|a helmet|a prescription|membership|a deposit|a card)] (be |)(expected|required|needed|necessary|compulsory)
  (how|when) (do|will) (I|we) [asked:(get the keys|get my results|be charged|get the deposit back|collect the tickets|get a confirmation)]
  (why|how come) (is there|do you charge|do you need) [asked:(a deposit|a service charge|my card details|a booking fee)]
  (what time's|when's|what time is|when is) [asked:(check-out|checkout|check in|breakfast|last entry|the quiz|dinner served|the last sitting)]
  (do you|do u|d'you) (do|offer|sell) [asked:(bridal makeup|kids parties|hair extensions|wedding cakes|home visits|lessons|repairs|evening classes|packed lunches|senior rates|braids|implants|tyres)]
  (is it|would it be|will it be) (ok|alright|a problem|an issue) (if|that) (I|we) [asked:(have a baby with us|don't drink|are under 18|have never been before|only want drinks|come in muddy boots)]
free-order: |
  (any chance|is there any way) (of|I could get|we could get) <unit> <at>{*book}{*availability}
  (hiya|hey|morning|evening){*greet}, (after|looking to get|wanting|hoping for) <unit> <at>{+book}
  (I'd be grateful if you could|would you kindly|would you mind if I|it'd be great if you could|I'd appreciate it if you could) (reserve|book|arrange) <unit> <at>{+book}
  (let's|let us|we'll|I'll|gonna) (do|go for|take|have|grab) <unit> <at>{+book}
  (can|could) (I|we) (come|come in|pop in|drop by|swing by|stop in|come over) <at>{*book}{*availability}
  (put|jot|write) (me|us) down <at>{+book}
  (new|another|a fresh) (booking|reservation) (please|)(,|:) <at>{+book}
  (I've been before|I'm a regular|first time booking|I had a booking last month|we came last year) and (I'd like|want|would love) (to book again|<unit>) <at>{+book}
free-room: |
  (how|what) (busy|full|booked up) (are you|is it) <at>
  (have you|do you have|is there) (much|a lot|anything at all|something) (left|free|open|going) <at>
  (I'm|we're) (wondering|curious|trying to find out) (what|which) (times|slots|days) (you have|are open|are still free) <day-part>
  (before I book|before we decide|just so I know|out of interest),{*hold} (is there|do you have) <room> <at>
  (would|will) (we|I) (get|be able to get|have trouble getting) <unit> <at>
  (got|anything|owt|any joy for something) (free|available|open|going) <at>
  (is there|do you have|have you got) <unit> (at|around|for about) {time:<hour>}(|| <day-part>)
  (what|which) (times|slots) (have you got|do you have|have you|you got|are there|are going)(| left| free) (on |for |){day}
free-have: |
  (we're|I'm) (coming|coming in|seeing you|with you|staying with you|eating with you) <at> (already|as booked|, it's all booked|, booked it last week)
  (you've|you have|you should have) (got |)(me|us) (down|in the diary|in the book|on the list) <at>
  (I|we) (rang|called|emailed|was on earlier|spoke to someone) (and|to) (booked|made a booking|reserved something) <at>
  (I got|I received|I've had) (a|your) (confirmation|reminder|text|email) (for|about) (my|our) (booking|<booking>) <which>
  (the|that) (booking|reservation|<booking>) (I|we) (made|have|booked) <which>
put-off: |
  (ok|okay|great|good to know|cool|alright|right|nice)(,| thanks,{*thanks}|.) (I'll (let you know|get back to you|have a think|check with my wife|ring back|come back later|see what the others say|sleep on it)|let me (check my diary|ask the others|think about it)|I'll book (later|another time|once I know))
  (not yet|not just now|maybe later|hang fire|hold fire for now|let me confirm first|I need to check first|leave it for the moment|that's all I wanted to know)
second-thoughts: |
  (we'd|I'd|we would) (still|actually) (like|love) to (come|keep it|have it)(| after all)
  (turns out|it seems|good news,) (we|I) can (make it|come) after all
  (I've|we've) (changed my mind|had a rethink|reconsidered)(,|.) (we're still coming|I want it after all|please restore it)
trimmed: |
  (cancel|cancel|please cancel|can you cancel|actually cancel|just cancel) (the|that|my) (extra|added|additional|second|last) (night|person|guest|seat|place|hour|day|bit|change)
joiner: |
  [shift:(my|our|a) (cousin|nephew|neighbour|colleague|flatmate|gran|plus one) (is|will be|'s) (tagging along|joining|coming as well|now coming too|no longer coming|not coming now)]
  (we|I) (need|have|want) to [shift:(add|drop|remove) (<few>|<digit>) (people|guests|person|more)]
price-cap: |
  (a |any |)<noun>(s|) [bound:(under|below|for less than|up to|for under) <money>(| a night| per night| a head| each)]
  [bound:(under|less than|max|no more than|at most) <money>(| a night| per night| per person)]
  (somewhere|anywhere|anything|what's|a <noun>) [bound:(open|still open|serving) (after|past|until|till|at) (midnight|<time>|<hour>)]
  (somewhere|anywhere|what's|a <noun> that's) [bound:open (now|right now|late|early|all night)]
is-it: |
  is (it|that|entry|that one) [asked:free](|| to get in){?price}
  is (it|that|that one|the place) [asked:(cheap|expensive|pricey|affordable|dear)]{?pricerange}
  is (it|that|that one) [asked:(central|in the centre|in the north|out of town)]{?area}
vague-outing: |
  (it's|we're celebrating|we're marking) [note:(my|our|my dad's|my aunt's|a friend's) (<digit>0th|birthday|engagement|<digit>0th birthday)] (on |){day}(,| and) (looking for|we want|need|any ideas for) (somewhere|a place) (nice|special|lovely|to go|to celebrate)
