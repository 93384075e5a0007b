# How people really type to a business: roundabout, hedged and full of their own affairs.
# common.yaml says how these are read.
plain-question: |
  (can|could|will|would) (you|someone|the driver|the instructor|they) [asked:(come and get me|pick me up|collect us|drop me back|meet me|come out to us|bring it round)] (from home|from my house|at the station|at work|afterwards|at our hotel|)
  (I'm|my (friend|wife|son|mum) is|one of us is) (a bit |really |quite ||)[asked:(claustrophobic|scared of heights|afraid of needles|nervous|on crutches|heavily pregnant|left handed|very tall|overweight|not a strong swimmer|hard of hearing|dyslexic)](,|.| -) (is that a problem|will that matter|will I be ok|is it still ok|can we still come|does that matter|would it be too much)
  (can|could) (we|I|you) [asked:(light a fire|have a barbecue|play music|fish in the lake|pitch a gazebo|bring a speaker|charge an e-bike|leave the car overnight|get out early|take a break|watch from the side|film the session|use our own kit|swap people on the day|have a photo after)](|| there| while we're there)
  (what|how about|and what) (if|happens if|happens when) [asked:(we get stuck|I fail|it's too windy|we turn up late|someone drops out|it snows|I need to pull out|we run over|it breaks again|I lose my ticket|the kids get bored)]{*cancel}{*message}
  [asked:(how old|what age|how tall|how fit)] (do you|does my (son|daughter)|do kids|do we) (have|need) to be
  (is it|would it be|is this|is that) [asked:(suitable|ok|alright|any good|too scary|too hard|safe) for (a <many> year old|an 8 year old|little ones|teenagers|my gran|a first timer|a toddler|someone with a bad knee|a dog)]
  (do|will|would) (I|we) need (to bring |)[asked:(my own (gear|boots|towel|car|racket|apron|mat)|a licence|a provisional|insurance|a passport|special shoes|a packed lunch|cash|any experience|a doctor's note|proof of address)]
  (is there|have you got|do you have) (anywhere|somewhere|a place) [asked:(to leave bags|to get changed|to get a coffee|to wait|to eat nearby|for parents to sit|to wash the dog|to dry wet things|to plug in|to feed a baby)]
  (do you|d'you|do u|do they) [asked:(take card|take contactless|do refunds|charge for no shows|do block bookings|do a family rate|give discounts for groups|need a deposit|have a waiting list|do vouchers|supply everything|do mates rates|work bank holidays|have any female staff|do same day)]
  (how much notice|how much warning|how far in advance) (do you need|do I have to give|should I give) [asked:(to cancel|to rearrange|for a refund|for a big group)]
  (what's|what is|can you explain|tell me) (the deal|the situation|the score|the rule|your stance|your policy) (with|on|about|for) [asked:(dogs|kids|cancelling|refunds|deposits|late arrivals|smoking|outside food|bad weather|photos|tips|alcohol)]
  (just wondering|quick q|quick question|out of interest|one thing|before I book{*hold}|silly question but|sorry to ask but|I meant to ask)(,|:| -|) (is there [asked:<facility>]|can I [asked:<doing>]|do you do [asked:<facility>]|what's the [asked:<subject>])
  (we've got|I have|we have|I'll have) (a dog|a toddler|a wheelchair|a van|a lot of luggage|two bikes|a newborn)( with us| with me|)(,|.| -) [asked:(is that allowed|can he come|can she come too|is that ok|will that be a problem|is there room for it)]
  (if|say|suppose|what if) (I|we) (had|have|needed|need) to [asked:(cancel|move it|change the day|drop out)](| on the day| last minute)(,|) (would I be charged|is there a fee|do I get my money back|do we lose the deposit|is that free|what happens)
  (can|could) (I|we) [asked:(cancel|change it|move it|rearrange)] (later|for free|if it rains|if plans change|on the day|without paying) if (I|we) (need to|have to)
  is [asked:(the price|that|it) (per person|each|for the whole group|per hour|per night|all in)]{*book}
  (where|how) (do|should|can) (I|we) [asked:(meet you|check in|pay|leave the car|get in|collect it|send the form|drop him off|sign up)]
  (what|which) (kind of|sort of|type of|make of) [asked:(cars|boats|horses|bikes|machines|paint|clay|food|bedding|ink|wax)] (do you (use|have)|is it|are they)
  (will|does|is) (it|this|that) [asked:(hurt|be cold|get messy|go ahead in the rain|count towards my test|be just us|be private|be shared with others|leave a mark|last long|be in English)]
  (who|what) (will I|do I|do we) [asked:(be with|get at the end|take home|get for that|learn)]
  (anything|is there anything) (I|we) [asked:(should know|need to do first|should avoid|can't bring)](| beforehand)
want-details: |
  (tell me|can you tell me|could you tell me|say|I'd like to hear|I want to know) (a bit|a little|a little bit|some|something) more(|| about it| about that| about the place| about them)
  (what's it like|what is it like|what's that like|what's the place like|describe it|go on, tell me about it|give me the lowdown|what do I need to know about it|any more info|what's the story with that one)
car-park: |
  (have they got|has it got|have you got|do they have|is there|does it come with|any) (a |its own |an on-site |)[asked:(car park|parking lot|garage|somewhere to park|parking space)]
  (can|could|where can) (I|we) [asked:(leave the car|park the car|park up|put the car)](| there| overnight)
# Thanks and stories of a visit that is over, which order nothing.
afterwards: |
  (just wanted to say|I wanted to say|just to say|writing to say|) (thanks|thank you|a big thank you|cheers) for (<unit>|the lovely time|looking after us|everything|fitting us in|a great day|your help) (yesterday|last night|last week|on [*day:<weekday>]|the other day|this morning)(||, it was (great|lovely|perfect)|, we loved it)
  (we|I) (had|came for|came in for|did) <past-thing> (yesterday|last night|last week|last month|last [*day:<weekday>]|in the summer) and (it was (brilliant|lovely|great|fab)|loved it|had a great time|the staff were so kind)
  (<past-thing>|everything|the service) (yesterday|last night|last week|on [*day:<weekday>]) was (brilliant|lovely|great|amazing|spot on|perfect)(|, thank you|, thanks so much)
past-thing: (a meal|a session|a lesson|a treatment|a stay|dinner|a party|an appointment|a visit|lunch)
grumble: |
  (I|we) (was|were) (in|there|with you) (yesterday|last night|last week|on [*day:<weekday>]) and (the bill was wrong|I was overcharged|nobody turned up|it was filthy|we waited an hour|I wasn't happy|the staff were rude)
  (nobody|no one) (has|) (called me back|answered my email|sent my refund|turned up)(| yet)
# Wondering aloud is not an order.
musing: |
  (I'm|we're|we were|I was) (thinking of|thinking about|toying with|considering|half thinking of) (coming|booking|coming in|booking <unit>|getting <unit>|a visit) <at>(||, not sure yet|, nothing's fixed|, depends on the others)
  (I|we) (might|may|could possibly|would maybe|will probably) (want|need|come for|go for|be after) <unit> <at>
  (if|supposing|say) (I|we) (wanted|came for|were to book|booked) <unit> <at>(,|) (would that work|would there be room|is that doable|could you do it|would you have space)
  (would|does) <details> (work|suit|be possible|be doable|be ok) (for you|at your end|your end|)
  (is there|do you have|have you got|would there be|any) (an opening|a gap|a free slot|a space|a vacancy|anything open) (at|around|for) {time}(|| <day-part>)
  (what|how) about <details>(,|?) (is that free|any space|anything then|is there room|got anything)
hedge: |
  (yes|yeah|ok|sure)(,|) (probably|I think|I suppose|maybe|possibly)(,|) but (let me|I need to|I'll have to|I should) (check|ask|confirm) (first|with my (wife|partner|boss)|my diary|with the others)
  (sounds good|that sounds fine|looks ok|great|nice)(,|) (but|though) (don't book yet|I'm not ready|hold on|I need to check something|give me a minute|not yet)
  (hold on|wait|hang on|one sec|before you do|before you book)(,|.) (let me check|I need to ask someone|I'm just checking my diary|not sure about that)
  (I'll|I will|I'm going to) (think about it|mull it over|talk to my (husband|wife|friends)|shop around|come back to you|book nearer the time|leave it for now)
go-on: |
  (yes|yeah|yep|ok|great|perfect|lovely|brill|sweet|grand|fab|cool|aye|right)(,|.|!|) (go for it|let's do it|let's do that|lock it in|lock that in|book that|book it in|put me down|put us in|sign me up|I'll take it|we'll have it|that'll do|do that|count me in|make it so|that one please|we'll take that|pop it in|stick us down){+book}
  (go on then|oh go on|go for it|let's do it|sold|deal|done|sounds like a plan|that works|that'll do nicely|that suits|works for me|spot on|bang on|that's grand|all good with me|happy with that|yes that's everything|yep all correct|ya|yup yup|yess|yes pls|ye|yh|yea){*book}
yes-named: (yes|yes please|yeah|yep|ok|sure|please|perfect|that's right|go ahead|great){+affirm}{*book}(,|.| -| and|) (under|it's under|put it under|in the name of|name's|the name is|my name's|I'm|it's for|for|name|book it under) <caller>(||||, <contact-given>|, <tel>)
for-another: |
  (it's|this is|the booking is|it's actually) for my (son|daughter|wife|husband|mum|boss|friend)(,|) <caller>
  (his|her|their) name('s| is) <caller>
calling-off: |
  (I'm|we're) (not going to|not gonna|no longer able to|unable to) (make it|be able to come|be there|attend)( <day-part>|)(,|.| so) (please cancel|can you cancel|take (me|us) off|take it out of the diary|free up the slot|give the slot to someone else|scrap it)
  (please |can you |could you ||)(take (me|us) (off|out of) the (list|diary|book)|get rid of (it|my booking|that booking)|bin (it|the booking)|knock it on the head|pull (us|me) out|release (the|my|our) (slot|booking)|call the whole thing off)
  (I|we) (don't|do not|no longer) (need|want) (it|the booking|my booking|the <booking>|that <booking>) (any more|anymore|after all|now)
moving: |
  (something's come up|I've double booked myself|work's changed my shift|we've got a clash|I mixed up my days|my flight moved)(,|.| -| so) (can we do|could it be|can I come|can you make it|could I swap to|any chance of moving to|can I switch to) <new>(| instead)
  (can|could) (you|we|I) (bump|swap|slide|shunt|rebook|redo|put) (it|that|me|us|my booking|the booking) (to|for|over to) <new>
  (chhange|chnage|cahnge|change|chang|move|mvoe) (the|my|our|that) (<booking>|<booking> booking|booking|reservation) to <new>
  (actually|sorry|oh wait|ah|oops)(,|) (can it be|could we make that|better make it|let's say|make that|change that to|I meant) <new>
which-one: |
  (the|that) [wanted:(scary|easy|cheap|long|short|big|small|basic|deluxe|beginner|advanced|kids|quick|full|private|outdoor|hardest|family)] (one|option|version)
  (whichever|the one that) [wanted:(is best for beginners|is good for kids|takes an hour|includes lunch|is the least scary)]
# Why they want it. None of it is a wish, a note or a date.
story: |
  (I'm|we're|my (sister|son|daughter|best friend) is) (getting married|moving house|graduating|having a baby|starting a new job|off to Australia|running a marathon|retiring) (in <month>|soon|next year|in the spring|in a few months)(|| - eek!| and I've left it late| and I'm panicking)
  (my (daughter|son|mum|wife|neighbour|boss)|a friend of mine) (came to you|used you|recommended you|keeps nagging me|bought me a voucher|said you were the best|has been before)(|| last year| and loved it)
  (we've|I've) (always fancied it|never tried it|been meaning to do this for ages|got a voucher|got some time off|heard good things|just moved here|been putting it off)
  (it's|this is) (way overdue|a bit of a treat|nothing fancy|my first time|a present|for work|not urgent|a bit last minute|driving me mad)
  (<first-name>|your colleague|the lady|the chap) (did it|looked after me|was great|sorted me out) (last time|before|in the summer){*has_booking}
  (the (old one|last one|thing)|mine|it) (has just arrived|is way too long|is on its last legs|fell apart|has seen better days|turned up yesterday|is in a right state)
  (we're|I'm) (driving up from <town>|only here for a bit|on a budget|quite flexible|not fussy|new to all this|really excited)
busy-till: |
  (I'm|she's|he's|we're) (at school|at work|working|in a meeting|on shift|at college|tied up|busy|away) (till|until|til) (<hour>|<old-time>)(,| so| so it'd have to be|, so it needs to be|. I said| - anything) [time:(after|from|no earlier than) (<hour>|<time>)]
  (I|we) (have to|need to|must) (leave|be gone|pick the kids up|be back|get away) (by|at) (<hour>|<old-time>)(,| so| so it'd have to be) [time:before (<hour>|<time>)]
hiring: (rent|hire|have|take|get|reserve|book|use|borrow|take out)
hire: |
  (I want|I want to|I'd like to|we would like to|can we|could I|looking to|hoping to|I wish to) <hiring> {+book}<unit>(| <at>| <at>)
condition-of: (celiac|coeliac disease|a nut allergy|asthma|epilepsy|a bad hip|dementia|autism|a pacemaker|diabetes|anxiety|a shellfish allergy|mobility problems|arthritis)
whole-note: |
  (before I book,{*hold} |just so you know, |I should say |btw |||)[note:(<someone>|my (sister|brother|gran|niece)) (has|has got|suffers from|is living with) <condition-of>]
  (the note should say|can you put|please add|put on the booking|make a note of|write down|can you mention) [note:(<condition-of>|<extra>|that it's a birthday|that we have a dog|we'll be a bit late)]{*message}{*change}
  (and |oh and |we'd like to be |ideally |)[note:(on the patio|by the window|outside|in a booth|near the fire|somewhere quiet|downstairs)(| with the dog| if possible| please)]
my-details: |
  (certainly|of course|sure|yes|ok|no problem|)(.|,|!|){*affirm} (my name is|it's|I am|the name is|this is|) <titled>(,|, and| and|.) (my (telephone number|phone number|mobile number|cell|home number|number) is|telephone|phone|our number is|my mobile's|tel.) <tel>
  (the name is|my name is|it's|under|for) <titled>
titled: ([person:(Dr.|Mr.|Mrs.|Ms.|Prof.|Rev.|Dr|Mr|Mrs) <first-name> <surname>]|[person:(Dr.|Mr.|Mrs.|Ms.) <surname>]|<caller>|<caller>)
cannot-come: |
  (<someone> (has come down with the flu|is poorly|is in hospital|has to work)|I've been called away|the car has died|we're snowed in|something has come up|I fixed it myself|we've had a bereavement)( and| so|,|.) (we|I) (won't be able to make it|can't come|won't be coming|can't make it|won't be there|will have to pull out|no longer need it|won't need our slot)(|| on [*day:<weekday>]| [*day:tomorrow]| [*day:tonight])
lost-ref: (I can't find the code|I've lost the reference|dont have the ref|I don't have the confirmation number|no idea what the reference was|lost the email)
fits-us: |
  (which|what) (one|ones|<noun>) (sleeps|takes|fits|holds|is big enough for|has room for|would suit|can take) {people}(|| people| of us| adults)(|| and [wanted:a dog])
  (something|one|a <noun>|anything|looking for one) (that|which) (sleeps|takes|fits|holds) (at least |){people}(|| people| <feature>)
  (we're|we are) a (family|group|party) of {people} with [wanted:(a dog|a labrador|two dogs|a spaniel|a puppy)](|, looking for <details>)
  do (all of those|they all|any of them|those) (sleep|take|fit) {people}
how-many: |
  [asked:how many] (people |guests |)(does (it|that|that one|<term>) (sleep|take|hold|fit)|can (stay|sleep) (in it|there))
  [asked:how big] is (it|that|that one|<term>)
  [asked:how long] (till|until|before) (I|we) (get it back|can collect|hear back|get the results)
in-total: |
  ([asked:how much] (would it be|is it|is that|would <term> be|would that come to)|what's the [asked:total]|what would it [asked:cost]) (for {stay} nights|for {stay:a week}|altogether|in total|all in|for the whole stay)
versus: |
  (which|what) is [rank:<better>](,|:|) <a-service> or <a-service>
  is <a-service> [rank:<better>] than <a-service>
  (what's the difference between|can you compare|how do I choose between|I'm torn between|not sure whether I need) <a-service> (and|or) <a-service>
  (no, |)(I asked about|I meant|compare) <term> (versus|vs|against) <term>
  (do they both|do both|do either of them|which of those two|which of them) (have|come with|include) [asked:<facility>]{*amenity}
that-one: |
  (we'll go for|I'll take|let's have|we'd like|I'll go with) (the one|the one of those two|whichever one is) (with [wanted:<facility>]|that's [wanted:<quality>]|that [wanted:allows dogs])(||. <details>){*book}
  (we'll go for|I'll take|let's have|book) the [rank:(cheaper|cheapest|shorter|longer|bigger|smaller|dearer)] (one|of the two|of those)(|| <details>){*book}
  (anything|is there anything|have you got something|got anything) [rank:(smaller|bigger|cheaper|shorter|longer)](|| free then| available){*availability}{*another}
swapping: |
  (can|could) (we|I) (swap|switch|change|upgrade|move) (it |)to <a-service>(| instead)
  (change|switch|swap|move) (it|my booking|that) to (that one|<a-service>)
  (no!|sorry,|actually|){*decline} (there will be|there'll be|we're now|it's now|we are) {people} of us(| now)(||. We need a [rank:bigger] one)
  [shift:my (sister|brother|mum|friend) and (her|his) (husband|wife|partner) (want to come too|are coming as well|will join us)]
because: |
  (I've just (seen|remembered|realised)|just remembered|turns out|I forgot|it seems) (we're at a wedding|I'm away|I'm working|we've got visitors|the kids have a match|I'm double booked|my wife can't do it)(|| that weekend| that week| that day| then)
  (my (husband|wife|boss) says no|wrong button|I was too quick|I need to check first|plans have changed|that was silly of me|I got carried away)
take-back: (undo that|undo that|undo|undo it|scrap that|scratch that|take that back|reverse that|forget I said that|can you undo that)
back-on: |
  (wait,|hang on,|good news,|oh!|) (he's swapped his shift|it's back on|we can come after all|the meeting's off|I found a sitter|false alarm)(!|,|.) (can you put it back|can I have it back|please reinstate it|put it back on|is it too late to get it back|can you restore it)
  (please |can you |could you |)(rebook|re-book|reinstate|restore|bring back) (it|that|the one I just cancelled|the <booking> I just cancelled|what I cancelled)
for-staff: |
  (oh wonderful, thank you.{+thanks} |great. |one more thing, |did you get that? ||)(could you let them know|please add a note that|can you note that|just so they know,|please tell them|put a note on it that) [note:(we'll be arriving late|we'll arrive around <old-time>|I'll be there by <hour>|one of us will come early|we're bringing a cake|I'll have the baby with me|my partner will collect|we'd like a quiet spot|we'll be arriving late, around <old-time>)]{*message}{*change}
anyone-else: |
  (has to be {time:<hour>}. |I can only do then. |it needs to be then, |||)(is anyone else (free|available|in)|can (someone|anyone|somebody) else (do it|take me|see me)|what about someone else|any of the others free|is there another one free|who else is free)(|| then| at that time)
other-person: |
  (nah I'll keep it. |actually |||)(can I have|could I get|can I see|I'd prefer|can it be) <who>(|| do it) (instead of|rather than) [unwanted:[term:<resource>]](|| tho| though)
forgotten: |
  (I booked|we booked|I've booked|I made a booking) (with you |in |)(for <a-service> |a while ago |for our anniversary |last week ||)but I (can't for the life of me remember|forgot|can't remember|didn't write down|have no idea) (what time|when it is|which dates|the day|what time it's for)(||, and <lost-ref>|. Could you remind me)
  (no, |no no, |)I mean my (booking|<booking>)(!|.|,) (what time is it|when is it|what day is it on)
fewer-now: |
  (it's|its|there's|there are|we're|we'll be) (only |just |||){people} (of us |)now(|| and we need to [shift:leave a day early])
  (can you |please |)[shift:add <few> more] and [shift:(push it back|bring it forward|move it on) <lapse>]
  (it should be|I said|I wanted|no, it's meant to be) {people} people(||, not <small>)
which-have: |
  (which|what) (of your |of the |)(ones|rooms|options|<offering>) (have|has|come with|include) <thing-wanted>{*list}{*amenity}
# A yes or a name with a pleasantry, none of which is a note.
gushing: (you're a star|you're the best|you've saved me|that's so kind|you've been a great help|can't wait|so excited|it's the one I wanted|what a relief|that's a weight off|see you then|love it)
giving-up: |
  (never mind|nevermind|forget it|don't worry|don't bother|oh leave it|no matter|scrap that|actually no)(,|.| -) (I'll (phone|call|ring|email) (you|instead|later|them)|I'll pop in|I'll try elsewhere|I'll sort it another time|we'll leave it)
pulling-out: |
  (I gotta|I have to|gonna have to|I need to|we need to|sorry, have to|I'm gonna) (bail on|back out of|pull out of|skip|ditch|drop out of|miss|give up|flake on) (my|our) (<booking>|booking|slot|session)(|| [*day:<weekday>]| on [*day:<weekday>]| [*day:tomorrow])(||, <lost-ref>)
already-have: |
  (no|nah|no no|sorry)(,|) (I|we) (already have one|have one already|already booked|don't want a new one|have booked already)(,|.) (can (you|u) (look it up|find it|check it)|I just need the time|when is it|just look it up)(||? <caller> <tel>|. <caller>)
  (i forgot|i forget|cant remember|no idea|dunno) (what|wat|wot) time (my|our) (apointment|appt|appointmnet|bookin|resevation|<booking>) is(|| [*day:next week]| [*day:tomorrow]| on [*day:<weekday>])
is-it-done: |
  (so |ok so |ok, so |and |wait, ||)(is it|is that|has it been|was it|is my booking|has that been) (cancelled|canceled|changed|moved|booked|confirmed|done|sorted|gone through)(|| then| now| or not)
supposing: |
  if (I|we) (were to|had to|ended up having to|should need to) [asked:(call off|cancel|pull out of|postpone|miss) (my|our|the) (booking|<booking>)](,|) (is there a charge|would there be a fee|what would it cost|do I still pay|is there a penalty)
  (will|would|do) (I|we) [asked:(be charged|get charged|lose the deposit|get a refund|have to pay)](|| for that| for cancelling| anyway)
group-of: |
  (we're|we are|it's) a [people:<small>](-| )(piece|man|person|strong) (band|group|team|crew|party|choir)
  (it's |it'll be |just |||)[people:(him and me|her and me|me and him|me and her|she and I|he and I)]
