# Phrases for every domain, one pattern a line. grammar.py expands them, and markup.py labels them.
# A domain's own rules (domains.yaml) come before these.
hello: (|||||||||hi,|hi|hello,|hey|hi there,|good evening,|morning,|ok|right,|so|also|now|great, and|thanks.{+thanks} also){*greet}
also: (||also|and|now|ok,|then|great, now|I also need help:|thanks.{+thanks}|cheers,{+thanks} and|one more thing,)
chatter: |
  (it's|it is|we're celebrating) [*note:(my|my wife's|our|mum's|a friend's|the boss's) (birthday|anniversary|graduation|promotion|retirement|big day|<digit>0th|21st)]
  (we're|I'm|my parents are|some friends are) (in town|visiting|new here|over from abroad|here for work|here for a wedding|on holiday|passing through)
  (sorry to bother you|quick question|bit of a rush|no rush|long day|this is urgent|last minute I know|hope you can help|sorry for the typos|my battery is low|first time using this|bear with me)
  (my (wife|husband|sister|colleague|mate) (told me to ask|is driving|is paying|is fussy|suggested it)|the kids are (tired|excited|with us)|you come recommended|our plans fell through)
besides: (also|also,|and|I also need help,|and another thing,|oh and|plus|after that|one more thing,|while you're at it,|as well as that,)
filler: (||||||||||||um|oh|ok|well,|hmm,|let's say|so|right,|and|er,){*affirm}
end: (||||||||||||||||||||||.|.|.|.|?|?|!|please|please|pls|plz|, please.|thanks{*thanks}|, cheers{*thanks}|if possible)
want: |
  (I want|I need|I'd like|we want|we need|we'd like|I would like|I'm after|we're after|I fancy|I'm looking for)
  (need|want|looking for|after|lookin for|find|find me|find us|get me|show me|give me|got|searching for)
  (can you find|could you find me|can you suggest|recommend|suggest|is there|do you have|do you know|have you got|know of|help me find|where can I find|what about|how about)
  (I fancy|fancy|fancy some|we fancy|do you fancy finding me|could do with|could murder|I'm up for|keen on|hoping for|thinking|thinking of|I was thinking|in need of|dying for|gimme|hook me up with|sort me|any chance of|on the hunt for|point me to|any ideas for|ideally|need a hand finding|trying to find|we'd love|i wanna get)
book: |
  (book|book|book|reserve|book me|book us|reserve me|please book|can you book|could you reserve|can I book|I'd like to book|I want to reserve|we'd like to book|need to book|wanna book|I'll book|let's book|go ahead and book|sort me out|can I have|can we get)
  (book|reserve|grab|grab me|grab us|get us|bag us|hold|save us|put us down for|sign me up for|arrange|set up|secure|any chance of|I'll have|I'll take|we'll have|pls book|can u book|could I book|is it possible to book|would you book)
criteria: |
  <part>
  <part>(,| and|) <part>
  <part>(,|) <part>(,| and|) <part>
details: |
  <detail>
  <detail>(,||) <detail>
  <detail>(,||) <detail>(,| and||) <detail>
  <detail>(,||) <detail>(,||) <detail>
  <detail>(,||) <detail>, {people}
  {people}, <detail>(,||) <detail>
name-bare: "{name}"
name-part: "{name}"
area-bare: (the ||){area}(|||| area| side| of town)
area-part: (in the|in the|in|in|around|near the|somewhere in the|over in|by the|on the|) {area}(|||| area| part of town)
pricerange-bare: (something ||){pricerange}(||| one| prices)
pricerange-part: |
  (something |fairly |quite |preferably |||){pricerange}
  (in the|with|) {pricerange} (price range|prices|price)
  ({pricerange:not too expensive}|on a {pricerange:budget}|nothing fancy, {pricerange:cheap}|{pricerange:nothing fancy}|the {pricerange:cheapest}|{pricerange:cheaper})
  (on the {pricerange:cheap}|on the {pricerange:cheaper} side|{pricerange:cheap} and cheerful|{pricerange:cheap} if poss|a bit {pricerange:posh}|somewhere {pricerange:fancy}|really {pricerange:fancy}|a {pricerange:fancy} one|tight {pricerange:budget})
party: |
  (it's just me|it is just me|only myself|just myself|me alone|on my own)
  (me and my|myself and my|my) (wife|husband|partner|friend|mum|boss|son|sister|girlfriend|colleague)
  my (wife|husband|partner|friend|daughter|brother) and (I|me)
  (me|myself) (and|plus) (2|3|4|two|three|five) (friends|others|colleagues|kids|mates)
  (2|two|3|4) adults and (1|a|one|2|two|three) (child|kids|children)
  (me, my wife and|me, my husband and) (our |)(2|two|three) (kids|children)
  (me|myself), my (wife|husband|partner) and (our|my) (<digit> year old|<digit>-year-old (son|daughter)|baby|twins|parents|<small> kids)
  (<small>|<digit>) (couples|adults, <digit> (kids|children) and a baby|adults (plus|+|with) <digit> (children|kids|teenagers)|grown ups and <small> little ones)
  (two dozen|a family of <small>|<digit> or <digit>|about <many>|<digit> including me|<small> plus me|me plus one)
  (just me|myself|only me|a couple|both of us|the two of us|half a dozen|a dozen)
people-bare: |
  {people}
  {people}
  (just |only |we're |we are |there are |there'll be |it's |for ){people}(|| of us)
  (just |only ||){people:<party>}
people-part: |
  for {people}
  for {people}
  (for |){people} (people|people|persons|guests|adults|ppl|pax|of us)
  (for a |)(party|group|family) of {people}
  (for |for |){people:<party>}
  (we're|we are|there will be|there's) {people}( of us|)
  (for {people}|x{people}|x {people}|{people} in total|{people} in all|all {people} of us|for the {people} of us|{people} heads|{people} altogether|we'll be {people}|it'll be {people} of us)
  (for {people:one}|for {people:1}|for {people:just me}|for {people:myself}|for {people:one} person)
day-bare: (||||on |for |this is for ){day}
day-part: (on |on |for |||){day}(|||||||| [*time:night]| [*time:evening])
range: |
  (from |||){day:<day> (to|until|till|through|-) (<day>|<weekday>|the <nth>)}
  (for |from ||){day:(<month> <dom>(-| - | to )<dom>|<dom>(-| to )<dom> <month>|the <nth> to the <nth>(| of <month>))}
  (for |){day:(next weekend|this weekend|the weekend of the <nth>|the Easter weekend|the first week of <month>)}
  (arriving|checking in|in on|dropping off) {day}(,| and) (leaving|checking out|out on|departing|collecting) [day:<day>]
time-part: at {time}
book-it: |
  (book it|book it|book that|reserve it|book that one|let's book it|I'd like to book|make a reservation|make the booking|can you book it|can I book|please reserve|I'll take it|we'll take it|go ahead and book|book|lock it in|book me in|book us in|put us down|book there|I want to book it|get that booked)
  (grab it|take it|get it booked|sort it|put me down|sign us up|make it happen|yes book|book pls|pls book|hold it for us|secure it|reserve|reserve that|go ahead with the booking|can you sort that for us|we want it|I'll have it|book this one|let's reserve|get us in there|can you get us in)
  (rebook it|book it again|book it after all|put it back on|reinstate it|actually yes book it){*undo}
accept: |
  (<yes>{+affirm}(,|.|) |||{*affirm})<book-it>{+book}{*affirm}
  (<yes>{+affirm}(,|.|) |||)<book-it>{+book}{*affirm} <details>
  (<yes>{+affirm}(,|.|) |||)<book-it>{+book}{*affirm} <details>
  <yes>{+affirm}{*book}(,|.|) <details>
  (<yes>{+affirm}(,|.|) |||)(<book> |){+book}{*affirm}<unit> <details>
  <book-it>{+book}{*affirm} <details> and (give me|tell me|send me|I need) (the <fact>|the reference{?reference}{*recall})
  (<yes>{+affirm}(,|.|) |||)(book|reserve|book for|reserve for|book it for|put me down for|make it for){+book}{*affirm} {people}(|||, <detail>)
  <details>(,|.| -) (<book-it>|and book it|please book){+book}{*affirm}
"yes": |
  (ok, |ok |fine, |yes, |||)(let's try (there|that|that one|it)|try that|try that one|I'll try it|I guess that will do|that will have to do|that's just what I wanted|sounds like what I was after)
  (yes|yes|yes|yeah|yep|yup|y|ya|yea|aye|sure|ok|okay|k|alright|fine|absolutely|of course|definitely|correct)
  (yes please|yes, do|please do|go ahead|go on then|go for it|do it|why not|let's do it|let's go with that|confirm|confirmed|that's right|sure thing|ok then|please|yes thanks{*thanks})
  (that|that one|it) (works|is fine|will do|would be great|sounds good|sounds lovely|is perfect|suits us|is ok)
  (sounds good|sounds great|perfect|lovely|great|brilliant|good enough|works for me|fine by me|that'll do|that one|I'll go with that)
  (yes|yeah|yess|yh|yeh|ye|yup yup|go on|oh yes|yes pls|okey|okie|cool|grand|deal|spot on|ace|sound|sweet|good|ideal|smashing|yes indeed|by all means|I suppose so|yeah why not|that's the one|you bet|do that|ok do it)
"no": |
  (no|no|no|nope|nah|n|no thanks{*thanks}|no thank you{*thanks}|not really|not now|not yet|no need|no way|I don't think so|rather not|maybe later|negative|no, don't){*bye}
  (no|nope|naw|no ta{*thanks}|nah you're alright|I'll pass|pass|not for me|not today|I'm good|we're fine|no it's ok|don't bother|better not|leave it){*bye}
not-booking: |
  (no, |wait, |actually |||)(don't|do not|please don't|dont|no need to|I don't want to|I'm not ready to|we won't) (book|reserve|book it|book anything|make a booking|make a reservation)(|| yet| for now| just yet){+hold}
  (no booking|no reservation|hold off|hold off on booking|hold on, not yet|forget the booking|skip the booking|leave it for now|never mind the reservation|I'll book it myself|I'll book later|I might book tomorrow|I'll think about it|I'm only looking|just browsing|I didn't ask you to book){+hold}
  (nvm|never mind|nevermind|forget it|ok nvm|don't worry about it|leave it then|scrap it for now){*restart}{*hold}
browsing: (don't book|don't book anything|no booking|no need to reserve|I'm not booking yet|just looking|only checking|I'll book it myself|do not reserve it yet|info only)(|| yet| for now)
whatever: |
  (any|anything|whatever|either|either one|whichever|any of them|anything at all|any is fine|anything's fine|all good)
  (I |)(don't|dont|do not) (mind|care|mind really|have a preference)
  (no preference|doesn't matter|not fussed|not bothered|I'm easy|makes no difference|not important|no idea|not picky|I'm flexible)
  (idk|dunno|I dunno|not sure|no clue|don't know really|any will do|anything goes|we're not fussy|meh, anything|no pref|open to anything|skip|n/a)
any-area: (anywhere|any area|any part of town|wherever|anywhere in town|any location)(|| is fine| will do| works| is ok){area=dontcare}
any-price: (any price|whatever it costs|any budget|any price range|money is no object|price doesn't matter|forget the price|I don't care about cost|never mind the price)(||| is fine){pricerange=dontcare}
relax: |
  (ok |ok, |fine, |actually |then |||)<any>{*affirm}{*decline}(|| then)
  <any>(,| but|, as long as it's|, just) <part>
  <part>(,| and|.) <any>
rethink: |
  (actually|actually,|wait,|sorry,|hmm,|on second thoughts|scratch that,|I changed my mind,|oops I meant|I meant|sorry I meant|change of plan,|no,{*decline}|no{*decline}|nah{*decline}) (make it|make that|let's do|I'd prefer|try|go for|||) <part>(|| instead)
  (what about|how about|try|let's try|ok try|anything|do you have anything|is there one|got any|I'd rather have|can we do|switch to|change it to) <part>(|| instead| then)
  (no,{*decline}|that's wrong,{*decline}|no no{*decline}|but|||) (I said|I wanted|I told you|it has to be|I need|it should be|I was after|make sure it's|is there|have you got) (one |one |something ||)<part>
  (scrap that|forget that|never mind that|ignore that|cancel that{*cancel}|drop that idea)(,|.) (make it|try|how about||) <part>
  <part> (instead|then|would be better|rather)
  <swap>
  (on second thought|thinking about it|come to think of it|second thoughts)(,|) (find|get me|look for|I'd like|go for|let's have|swap to|make it) (one|one|something) <part>
ask: (what's|what is|whats|can I have|could I get|give me|tell me|I need|send me|do you have|do you know|may I have|got|remind me of|I'd like)
contact: |
  (phone|phone number|number|telephone|tel|contact number|phone no){?phone}
  (address|address|street address|addr|location){?address}
  (postcode|post code|zip|zip code|postal code){?postcode}
contact-question: |
  (where is it|where's that|where are they|where exactly is it|how do I find it|what street is it on|where is that located|how do I get there){?address}
  (how do I contact them|how can I reach them|can I call them|I want to ring them|how do I phone them|what number do I call){?phone}
  (contact details|their contact info){?phone}{?address}
  (whereabouts exactly|where do we go|what road|which street|where can I find them|where abouts are they based|directions|where do I tell the driver){?address}
  (got a number for them|is there a number I can ring|who do I call|how do I get hold of them|can I give them a bell|their digits|what do I dial){?phone}
  (what do I put in the sat nav|what's the code for the satnav){?postcode}
more: |
  (tell me more|can you tell me more|tell me more about it|tell me about it|more info|more information|more details|details|I'd like to know more|what can you tell me about it|what else can you tell me about them){?address}{?phone}
  (<ask>|can you give me|send over) (more info|some more information|the details|their details|the full details|all the information|everything you have)(|| on it| about that one| about them){?address}{?phone}
fact: <contact>
question: |
  (<ask> (the|their|its)||the|their) <fact>
  (<ask> (the|their|its)||the) <fact>(,| and| and the| &| +) <fact>
  (<ask> (the|their|its)|) <fact>, <fact> and <fact>
  <own-question>
  <own-question>
  <own-question>( and|,|?) (<own-question>|the <fact>)
own-question: <contact-question>
named: |
  (|the |the ){name}
  (tell me about|what about|how about|I'm looking for|do you know|I want|info on|I'll go with|let's go to|do you have|I heard about|I meant|looking for a place called|we'll try|details for) {name}{*affirm}
  <want> (a|the) <noun> (called|named|) {name}
  {name} (sounds good|then|it is|is fine|looks nice){*affirm}
  (a friend recommended|we've heard good things about|someone mentioned|I read about|have you heard of|is there a place called|can you look up|look up|what do you know about|forget that, try|actually I'd rather go to|we always go to) {name}{*affirm}
named-question: |
  (<ask> the|) <fact>( and <fact>||) (of|for|for|at) {name}
  {name}(|,|'s| -) <fact>
  (where is|where's|how do I get to|how do I find) {name}{?address}
  (I want to call|how do I contact|how can I reach) {name}{?phone}
  {name}(,|:| -) <own-question>
  does {name} (have a phone number{?phone}|have an address{?address})
  (what's|what is|whats|got|do you know|I need) {name}('s|s|) <fact>
  (<fact>|<fact> and <fact>) {name}
  (for|about|re|at) {name}(,|) <question>
back-to: |
  (and|<ask>|sorry, what was|) the <noun>('s|) <fact>(|| again)
  (<ask>|what was|and) the <fact> (of|for) (the|that|my) <noun>(|| again)
  (back to|about|for) the <noun>(,|:) <question>
  <own-question> (at|for) the <noun>
  (the|that|my) <noun>(,| -|:) <own-question>
another: |
  (no, |nah |hmm, |not that one, |I don't like it, |been there, ||||)(something else|somewhere else|anything else|another one|another|a different one|any others|any other options|what else is there|what else have you got|next one|next|other suggestions|any alternatives|one more suggestion)
  (<want>|try) (another|a different|some other) (one|place|<noun>|option)
  (not that one|I don't like that one|I've been there already|not there|anywhere but there|I don't fancy that place|that one's no good|skip that one|none of those|neither)
  (meh|hmm no|not keen|not my thing|doesn't appeal|we went there last time|heard bad things)(,|.) (what else|anything else|another|got another|who else|where else|try again)
  (what else|where else|who else|anywhere else|got anything else|is that the only one|any more|more options|show me another)
list: |
  (what are|show me|list|give me|tell me|what're) (the|my|some|a few|all the|your) (options|choices|names|<noun>s|ones you have)
  (list them|name a few|which ones|what are they|what have you got|what is there|show me them|like what|such as|options|give me a list|which are there|what's available{*availability}|show all)
  (what are the others|who else is there|give me a few|name some|top three|what are my choices|show me what you have)(| then)
what-is-there: |
  (what|which) <offering> (do you have|are there|have you got|are available|can I choose from|do you know)
  (what|which) (areas{?area}|parts of town{?area}|price ranges{?pricerange}) (do you have|are there|do you cover|can I choose from)
ordinal: |
  (the ||I'll take the |let's go with the |go for the |I like the |try the )(first|second|third|last|1st|2nd|3rd|latter|former|middle)( one| one| option|){*book}
  (number|option|no.|#|) (1|2|3|one|two|three)
you-choose: |
  (you choose|you pick|pick one|pick one for me|surprise me|your choice|just suggest one|recommend one|up to you|you tell me|you decide|your call|dealer's choice|just give me one|choose for us|name one)
  (whichever|whatever|what do|what would|which would|which do|where would|anything) you (recommend|suggest|pick|go for)
  (which is [*rank:best]|what's good|what's the [*rank:best] one|any recommendations|any suggestions|which is your favourite|I trust you|the best you have|what's popular)
new: <detail>
amend: |
  (actually|actually,|oh wait,|sorry,|oops,|hang on,|sorry I meant|no,{*decline}|wait) (make it|make that|it's|it should be|we need|can we do|change it to|change that to|) <new>(|| instead)
  (can you|could you|can we|can I|please|I need to|I'd like to|||) (change|move|switch|update|amend|shift|push) (it|that|the booking|my booking|my reservation|the reservation) to <new>
  (can you |could we |||)make (it|that) <new>(|| instead| after all)
  (can you |||)(make it|change it to|move it to) <new>(,| and|) <detail>
  <new> instead
  (can you|please|I need to) (amend|fix|correct|edit|alter) (it|that|the booking)(,|.|:|?) (it should be|I meant|we need) <new>
  <correction>
  (I need to|can I|I want to|I'd like to|) (change|amend|modify|move|reschedule) (my|the|our) (booking|reservation)
  (can we|could we|could you|can you|let's|better|need to|) (bump|bring|put|pull|push|knock|swap|reschedule|rebook) (it|that|the booking) (up to|down to|back to|forward to|to|for) <new>
  (turns out|looks like|sorry,|my mistake,|my bad,|I got that wrong,) (it's|we need|we want|it has to be|it'll be) <new>
amend-that: |
  (can you|please|I need to|actually||) (change|move|switch|update|make) (the|my|our) <booking> (to|to|for) <new>
  (for|about) the <booking>(,|) (make it|change it to|can we do) <new>
cancel: |
  (actually |sorry, |oh no, |plans changed, |please |can you |could you |I need to |I want to |I'd like to |we have to |||||)(cancel|cancel|cancel|call off|scrap|delete|drop|remove) (it|that{*undo}|the booking|my booking|the reservation|our reservation|that booking|the <booking>)
  (cancel|cancel please|cancellation|we can't make it, cancel|we're not coming after all|I don't need the booking any more|I no longer want the reservation|we won't be needing it after all|call it off|unbook it)
  (something's come up|bad news|we're ill|change of plans|the trip is off|on second thoughts)(,|.) (cancel|please cancel|scrap|bin|get rid of|kill|ditch) (it|that|the booking|the <booking>)
cancel-that: |
  (actually |sorry, |please |can you |I need to |I want to |also |and |||)(cancel|cancel|call off|scrap|drop) (the|my|our) <booking>
  (I|we) (don't|no longer|won't) need the <booking> (any more|anymore|after all), cancel it
keep: |
  (no, |wait, |||)(don't|do not|please don't|no need to|I don't want to) (cancel|change) (it|that|anything|the booking|my <booking>){+hold}
  (keep it|keep the booking|leave it as it is|leave the reservation|that's all correct|no changes|it's fine as it is){*hold}
  (can I|could I|will I be able to) [asked:(cancel|change it)] (later|if needed|for free|if plans change|if it rains){+amenity}
  (what's the|is there a|what is your) [asked:cancellation (policy|fee|charge)]{+amenity}
  (what if I|what happens if we|how would I|if I) (need to |have to |)[asked:cancel]{+amenity}
reference: (reference|reference number|ref|ref number|booking reference|confirmation number|confirmation code|booking number|code){?reference}
recall: |
  (<ask>|what was|sorry, what was|repeat|I lost|I forgot|I missed|say|read me) (the|my) <reference>(|| again)
  <reference>(| again)
  (what did I book|what have I booked|what's booked|show my booking|show my bookings|confirm my booking details|read that back|remind me what I booked|is it booked|did that go through|is my booking confirmed|when is my booking|what time did I book|what day is my reservation|how many did I book for|do I have a booking|summarise my reservations){*every}
  (what ref|ref pls|and the ref|what's the ref|have I got a reference|what do I quote|which code do I give them){?reference}
recall-that: |
  (<ask>|what was|and) (the|my) (<booking> <reference>|<reference> for the <booking>)(|| again)
  (when is|what day is|remind me about|did you book|show me) (my|the|our) <booking>
one-more: (also |now |and |can you |)(book|reserve|make|I need) (another|a second|one more|an extra) (<booking>|booking|reservation) (there |as well |)<details>
