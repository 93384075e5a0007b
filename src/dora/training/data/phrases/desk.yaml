# What customers say at any front desk: orders, questions of room, and bookings that exist.
# common.yaml says how they are read, and each domain gives its own <unit>, <booking> and <detail>.
sorry: (sorry,|so sorry,|really sorry but|apologies,|I'm afraid|unfortunately|hi,{*greet}|hello,{*greet}|hey,{*greet}|hi there,{*greet}|ugh,|bad news,|||||||)
join: (,|,|.|.| -| and|)
stop: (,|.|.| -|!)
part-of-day: (morning|afternoon|evening|lunchtime|early evening|late afternoon|late morning|first thing|mid morning|after work|after lunch|after school|before noon|early afternoon)
window: |
  [time:between <hour> and <hour>(|| pm| o'clock)]
  [time:(between|from) <h12>(am|pm|:30|) (and|to|-) <h12>(pm|pm|am|)]
  (any time |sometime |anything |||)[time:(after|before|no later than|no earlier than|from|by) <time>]
  (in the|in the|some time in the|any time in the|for the) [time:(morning|afternoon|evening)]
at: |
  <day-part>
  <day-part> <time-part>
  <time-part> <day-part>
  <time-part>
  (on |for ||){day} [time:<part-of-day>]
  <day-part>(,|) <window>
  <details>
  <details>
# Numbers, days and times that are not wishes.
aside: |
  (we sat (outside|by the bar|upstairs|in the garden) last time|I came in last (week|month|year|summer|<weekday>) and loved it|we were there <small> (years|weeks|months) ago|I sat down to do this yesterday and forgot|you looked after us so well in <month>|my (sister|friend|boss) was with you (on|last) <weekday> and raved about it)
  (I've been coming for <small> years|we live <small> (minutes|miles|doors) away|I tried ringing <small> times|I called at <time> but nobody answered|I may have asked this already|it's my (first|second|third) time|we've had a <small> hour drive|I hope the sun is out|we just wed|one question|give me a second|I'm on the number <many> bus|you got <digit> stars in the paper|I saw your ad on <weekday>)
  (it's|this is for|we're celebrating|it'll be) [note:(our|my parents'|my mum's|my dad's|his|her|my wife's|a friend's) (<nth>|<digit>0th|25th|18th|21st|golden|silver) (birthday|anniversary|wedding anniversary|birthday party)]
  (my (son|daughter|mum|husband|gran) (turns|is turning|will be) <many>|I work (until <hour>|nights|weekends|<weekday>s)|I finish work at <hour>|our (show|film|flight|meeting) (starts|is|ends) at <time>)
request: |
  <book> {+book}<unit> <at>
  <book> {+book}<unit> <details>
  (I'd like|I would like|we'd like|I need|we need|I want|I'd love|we'd love|I'm looking to book|I'm hoping to get|I'm calling to book|I was hoping to book|I wanted to get|just wanna book|looking to reserve|could I please have|can I get|may I have|could we get|please can I have|I'll need|I'd like to schedule|I'd like to set up|can I arrange) {+book}<unit>( <at>| <at>| <at>|)
  (can you|could you|can u|would you be able to|please|pls|any chance you can|I wonder if you could) (book|put|pencil|get|slot) (me|us) in{+book} <at>
  (I'd like to|can I|could we|I want to|we need to|I was wondering if I could|is it possible to|I'm trying to|am I able to|please could I|how do I{*amenity}) (book|make a booking|make a reservation|reserve|book in|get booked in|put my name down){+book}( <at>| <at>|)
  <unit> <details>{+book}
  (I|we) (don't have a (booking|reservation) yet|haven't booked|have no reservation|forgot to book|never got round to booking|haven't reserved anything yet)<stop> (can I get|I'd like|could we have|please book) {+book}<unit> <at>
  (we're|I'm) (planning|hoping|wanting|looking|going) to (come|come in|visit|be with you|pop in|come by) <at>{*book}{*availability}
  (save|keep|hold|set aside|put aside) (us|me) (room|space|a spot|a place|some seats|places) for {people}{+book}(| <day-part>)
  (for |){people} (seats|places|spots|covers|spaces) (<time-part>|<day-part>){*book}
room: (space|room|availability|anything|anything free|any space|any availability|any openings|a slot|any slots|a spot|a gap|an opening|anything left|any cancellations|anything open|<unit>|<unit>|<unit> free|<unit> available|<unit> left|<unit> going spare)
is-there-room: |
  (do you have|have you got|is there|would there be|do you still have|will you have|you got|got|do u have|would you happen to have|do they have|do you guys have|might there be|is there still|don't suppose you have) <room> <at>
  (do you have|have you got|is there|do they have|any) <room> <at>
  (I was wondering|just wondering|I'd like to know|can you check|could you see|can you tell me|do you know|please check|let me know|I wanted to ask|checking|I'm calling to see) (if|whether) (you have|there's|there is|you've got|they have|you'd have) <room> <at>
  (what|which) (times|slots|time slots|openings|hours) (have you got|do you have|are free|are available|are left|are open|can you do|could you offer|are there) (<day-part>|<day-part> <people-part>|on {day} [time:<part-of-day>])
  (what's|what is|how's|how is) (your availability|the availability|the diary|your schedule|free|available|open|left) (like |looking |||)<day-part>(|| <people-part>)
  (is|would) ({day}|{day} <time-part>|{time}|{time} on {day}|{day} [time:<part-of-day>]) (free|available|still free|still available|open|taken|booked up|fully booked|be free|be available|an option)(|| <people-part>)
  (are you|are they|is it) (full|fully booked|booked up|booked out|sold out|free|available|all booked|booked solid) <at>
  (is it|is that|is that one|is the place) (available|free|still available) <details>
  (check availability|availability|any availability|check the diary|free slots|open times|any vacancies|can you check availability|show me what's free) <at>
  (when|what days|which days|what dates|which nights|what times) (are you free|do you have <room>|have you got <room>|is there <room>|are available|could you fit (me|us) in)(||| [day:(next week|this week|in <month>|this weekend|next month)]| <people-part>)
  (would you be able to|could you|can you|do you think you could) (fit|squeeze|accommodate|take|manage) ({people} people|a group of {people}|us in|me in) (<day-part>|<at>){*book}
  (how does|how's|how is) {day} (look|looking)(| <people-part>)
  <at>(,| -|?) (any space|do you have room|is that free|anything available|is there availability|have you got anything|any room)
is-there-instead: |
  (is there|do you have|have you got|would there be) <room> (<time-part>|<day-part>) instead
  (is|would) ({time}|{day}) (free|available|be free|be available) (instead|by any chance|as well|at all)
  (what other|which other|any other) (times|days|slots) (do you have|are free|are there|have you got)(| that day| <day-part>)
  (what|which) (times|slots|days) (do you have|are free|have you got|can you do)(| then)
  (anything|is there anything|got anything|do you have anything) (earlier{+earlier}|later{+later}|sooner{+earlier}|a bit later{+later}|a little earlier{+earlier})(|| that day| than that| in the day)
only-asking: (just checking|only checking|just asking|just curious|don't book it yet|don't book anything|no need to book|not booking yet|I'm not ready to book|just looking for now|please don't reserve it|I'm only enquiring|I need to check with the others first|don't put me down yet|nothing definite yet|just seeing what's there|not committing yet|before I decide){+hold}{*decline}
soonest: |
  (what's|when's|when is|what is|do you know) (the|your) (first|earliest|next|soonest|very first) (free |available |open ||)(slot|appointment|opening|availability|time|<booking>|day)(|| you have| you've got| <day-part>){+availability}
  (how soon|how quickly|when's the soonest|what's the earliest) (can I|could we|I can|can you get me to) (come in|get in|be seen|come){+availability}
  (<book>|I'll take|give me|I want|put me in for) {+book}(the|your) (first|earliest|next|soonest) (free |available |open |)(slot|one|opening|time|<booking>)(|| you have| <day-part>)
  (I need|<book>|I'd like) {+book}<unit> (as soon as possible|asap|as soon as you can|at the earliest opportunity|as early as possible|whenever you're next free)
soonest-answer: (as soon as possible|asap|the earliest you have|first available|whatever's soonest|the first free slot|earliest|the next available|as early as you can|soonest you've got|whenever is first)
a-booking: (a booking|a booking|a reservation|a reservation|<unit> booked|<unit> reserved|an existing booking|a <booking> with you|<unit> booked with you|a res)
my-booking: (my|my|our|the) (booking|booking|reservation|reservation|<booking>)
known-as: |
  (under|under the name|in the name of|under the name of|name of|name's|for) <caller>
  (ref|reference|booking number|confirmation|the reference is|code|ref no|) <ref>
which: (<at>|<at>|<details>|<known-as>|<at>(,|) <known-as>|<known-as>(,|) <at>||)
have: |
  (I have|we have|I've got|we've got|I already have|we already have|I think I have|I should have|I believe we have|there's|there should be|my (wife|husband|colleague|PA|mum) has|got) <a-booking> <which>
  (I|we|my (wife|partner|boss|daughter|assistant)) (booked|reserved|already booked|have booked|just booked|had booked|pre-booked|phoned and booked|booked online) (<unit>|<unit>|in|with you) <which>
  (I|we) (made|placed|put in) (a booking|a reservation)( last week| yesterday| online| earlier| by phone| a while ago| <small> days ago|||) <which>
  (I'm|we're|I am|we are) (booked|booked in|due in|due|down|scheduled|supposed to be coming|meant to be in|already booked|expected) (<at>|<at>|<known-as>)
  (my|our) (booking|reservation|<booking>) (is|was|is booked|should be) (<at>|<at>|<known-as>)
  (it's about|I'm calling about|regarding|re|I'm writing about|a question about|about) (my|our|an existing) (booking|reservation|<booking>) <which>
checking: |
  (just checking|I want to check|can you check|could you confirm|I'd like to confirm|wanted to make sure|double checking|can I confirm|please confirm|just making sure|calling to verify|I'm checking that|can you see if){*hold} (my|our) (booking|reservation|<booking>) <which> (is still ok|is still on|went through|is confirmed|is in the system|still stands|is all good||)
  (is|do you still have|can you find|can you look up|do you have|did you get|can you see|pull up|look up|find) (my|our) (booking|reservation|<booking>) <which>
  <have><stop> (is that still ok|can you confirm it|is it confirmed|just want to check it's there|I never got a confirmation|can you check|are we still on|what time was it|I've forgotten the time|just confirming){*hold}
  (am I|are we) (still |)(booked|booked in|down|on|confirmed) <at>
  (what time|when|what day) (is|was) (my|our) (booking|reservation|<booking>)(| again| <known-as>)
  (I've forgotten|I can't remember|remind me|not sure) (when|what time|what day) (I booked|I'm booked in|we're due|my <booking> is)
what-booked: (what have I got booked|what have I booked|what bookings do I have|what do I have with you|list my bookings|show me all my reservations{+every}|what's in my name|what am I booked in for|remind me of everything I've booked{+every}|run through my bookings|what have we got so far|which reservations do we hold|can you recap my bookings|what are all my bookings{+every}|anything booked under me|my bookings){*every}
call-off: (cancel|cancel|cancel|cancel|call off|scrap|take off|remove|delete|drop)
cancelling: |
  <sorry> (I need to|I want to|I'd like to|can I|please|could you|can you|we have to|we'll have to|I'm going to have to|gotta|) <call-off> <my-booking> <which>
  <sorry> <have><join> (I need to cancel|please cancel it|can you cancel it|we have to cancel|but we can't come|but I can't make it|I won't be able to attend|but we don't need it now|take it off please)
  (I want to|please|I need to|can you|) cancel (booking |reservation ||)<ref>(||<stop> it's <details>|<stop> it was <at>)
  <sorry> (I|we) (can't make|won't make|can no longer make|won't be able to make|can't attend|won't be needing|no longer need) (my|our) (booking|reservation|<booking>) <which>{*change}{*message}
  (I've got (covid|the flu|a clash)|my (son|car|wife) is (ill|in a bad way)|something's come up|our plans have changed|work has called me away)(,| so|.) (please |I need to |can you |)cancel (<my-booking>|it|us) <which>
  (I need to|I'd like to|how do I|can I|I want to) (cancel|make a cancellation|cancel a booking|cancel a reservation)
cancel-all: (please |can you |I need to |actually |||)(cancel|scrap|call off|drop|delete) (everything|all of them|them all|both|both of them|the lot|all my bookings|all our reservations|both bookings|every booking I have|all of it|the whole trip|all three)
move: (change|change|move|move|reschedule|switch|amend|rearrange|push|shift|update|bring forward|postpone|modify)
changing: |
  <sorry> (can I|could we|I need to|I'd like to|can you|is it possible to|please|any way to|would it be ok to) <move> <my-booking> (<known-as> |||)to <new>
  <sorry> (can I|could we|I need to|I'd like to|can you|I want to) <move> <my-booking> <which>
  (I have|we have|we've got|I made) <a-booking> (<known-as>|<old>|<old>|)<join> (can we|could you|I'd like to|I need to|can I) (<move> it to|make it|come) <new>(| instead)
  <have><join> (I need to change it|can I move it|I'd like to reschedule|we need a different day|can it be changed|the numbers have changed)
  (can I|please|I need to|could you) <move> <my-booking> from (<old-time> to {time}|<old-day> to {day})
  (<move>|please <move>|can you <move>) (booking |)<ref> to <new>
  (I have|we have|we've got) <a-booking> (<known-as>|<old>|)<join> <shifting>
old-time: "{~restaurant.time}"
old-day: "{~restaurant.day}"
old: (for [*day:<old-day>]|at [*time:<old-time>]|on [*day:<old-day>] at [*time:<old-time>])
cannot: (we can't make|I can't do|we can't do|I won't make|I can't get there for|we won't be there by|not|I'm busy|I'm working|no good for us,)
not-then: |
  <cannot> (<hour>|<old-time>)(,|.| -) (is|would|how about|what about|can we do|could we say|maybe|make it|can you do) ({time:<hour>}|{time})(| ok| work| instead| possible| alright| any good)
  (<hour>|<old-time>) (is too (early|late)|doesn't work|is no good|won't work|is a bit tight|clashes with something)(,|.| -) (is|how about|what about|can we do|try|||) ({time:<hour>}|{time})(|| ok| instead| would be better)
  (<cannot> <old-day>|<old-day> (doesn't work|is no good|is out|won't do))(,|.| -) (is|how about|what about|can we do|try||) {day}(|| ok| instead| is better)
  ({time:<hour>}|{time}) (would be better|suits us better|is better|works better) than (<hour>|<old-time>)
  (could we|can we|can I|let's) (come at|do|say|go for|start at|arrive at) {time:<hour>} (rather than|instead of|not) <hour>
take-time: |
  (<yes>{+affirm}|yes{+affirm}|ok{+affirm}|yeah{+affirm}|)(,||) ({time:<hour>}|{time:<hour>}|{time}) (is fine|works|will do|is good|is ok|then|it is|suits|is perfect|would be great|sounds good|works for me){*affirm}{*book}
  (I'll take|we'll take|let's do|go with|I'll have|let's go for|we'll do|ok do|fine,|give me) (the |)({time:<hour>}|{time})(|| one| slot| then){*affirm}{*book}
  (book|reserve|yes book|please book|put us down for){+book}{*affirm} (the |)({time:<hour> o'clock}|{time:<h12>:<minutes>}|{time:<h12>pm})(|| one| slot)
  ({time:<hour>}|{time}){*affirm}{*book}
few: (one|one|one|two|two|1|2|3|three|a couple|4)
lapse: (an hour|an hour|half an hour|30 minutes|15 minutes|15 mins|20 mins|two hours|45 minutes|a quarter of an hour|an hour and a half|10 minutes|1 hour)
more-people: |
  (can you |please |could we |we need to |||)[shift:(add|add on|include|make room for|squeeze in) (<few> more|another|an extra|<few> extra|<few>|another <digit>) (person|people|guest|guests|adult|child|seat|place)]
  (can you |please |could you |||)[shift:(increase|raise|up|bump up|reduce|decrease|lower|cut|drop|bring down) (it|that|the party|the party size|the numbers|the booking|our group|the headcount|the number of people) by <few>]
  (there'll be |we have |we've got |it's |make it |we're |||)[shift:<few> (more|extra|fewer|less|additional)(| person| person| people| guests| of us)](|| now| coming| than I said)
  [shift:(<few> of (us|them|the group)|one person|one guest|<few> people|a friend|my (wife|brother|mum)) (can't come|can't make it|has dropped out|dropped out|pulled out|isn't coming|won't be joining us|is joining us|is coming too|will be joining as well|wants to come along)](|| now)
  [shift:(plus|minus|take off|remove|knock off|add|lose|we're down|we're up) <few>](|| please)
other-time: |
  (can we make it|make it|could we come|can I come|move it|can we do|could it be|can you do|how about|we'd like it|) [shift:<lapse> (later|earlier|sooner)]
  (can you |could we |please |||)[shift:(push|put|move|bring|shift|delay|pull) (it|that|us|the booking|the time) (back|forward|up|later|earlier|on) (by |)<lapse>]
  (can we make it|move it|could we come|can we do|how about|make it|) [shift:(a day|one day|two days|a week|a fortnight|2 weeks|3 days) (later|earlier)]
  (can we do|make it|how about|move it to|same time) [shift:the (day|week|night) (after|before)]
  (can we make it|could we come|can it be) (a bit|a little|slightly|) (later{*later}|earlier{*earlier})
other-length: |
  (can I stay|can we stay|add|we need|I'd like|make it|could we have|can you add|tack on) [shift:(an extra|one more|another|2 more|two extra|<few> more|an additional) (night|nights|day)]
  (make it|we need|can we do|we'll stay|) [shift:(one|a|two|2) (night|nights) (less|fewer|longer|shorter)]
  (can you |please |I'd like to |)[shift:(extend|shorten|lengthen|cut) (it|the stay|our stay|the booking) by (a|one|two|<digit>) (night|nights|day|days)]
shifting: (<more-people>|<more-people>|<other-time>)
delay: (<digit>0 minutes|15 minutes|5 mins|ten minutes|half an hour|about 20 mins|a bit|a little|slightly|a few minutes|quarter of an hour|)
news: |
  (we're|I'm|we are|) running <delay> (late|behind)
  (we'll|I'll|we're going to|I might|we may|gonna) be <delay> late
  (we're|I'm) (stuck in traffic|held up|on our way|nearly there|delayed|still on the motorway|looking for parking|outside and the door is locked)(||, be there in <digit>0 minutes|, please hold our spot|, please keep it for us)
  (our|my|the) (train|flight|bus|taxi|babysitter) (is delayed|is late|was cancelled|hasn't turned up)(| so we'll be late| so we won't be there until [*time:<time>])
tell-staff: |
  (can you|could you|please|would you) (tell|let|inform) (the staff|them|the manager|the team|reception|the owner|<first-name>) (know |that |)(<news>|<remark>)
  (can I|I'd like to|I want to|could I) leave (a message|a note|a message for the (manager|owner|team|staff))(||, <remark>|: <remark>)
  (pass on|please pass on|can you pass on|just to let you know|just so you know|heads up,|fyi|message for the staff:) (that |)(<news>|<remark>)
  (I|we|I think I|my (wife|son)) (left|lost|forgot) (my|a|our|an) (scarf|coat|phone|umbrella|wallet|bag|glasses|keys|charger|jacket) (there|at yours|with you|behind|in the room) (last night|yesterday|on <weekday>|earlier|this morning|){*has_booking}
remark: (we had a lovely time|the invoice was wrong|I was charged twice|my friend will arrive before me|I'll drop the deposit in later|I left my umbrella there|the parcel is on its way|I'll pay the rest on the day|I'd like a call back about a private event|I still need my receipt|someone should ring me about a refund|I want a quote for a big group|I'm waiting for my voucher|I need to discuss a special arrangement|thank you for last week{*thanks})
regret: (oops|oops no|oh no|no wait|wait|wait no|hang on|sorry|actually|actually no|argh|whoops|my mistake|hold on|no no|hmm no|on second thoughts|ah|||||){*decline}
undo: |
  (undo|undo that|undo it|please undo that|can you undo that|undo the last thing|revert that|reverse that|roll that back|take that back|I take that back|undo what you just did|can we undo|go back a step|ctrl z|that was a mistake, undo it|I didn't mean to do that|that's not what I wanted, reverse it|I hit send too soon, undo)
unbook: |
  I (didn't|did not|didnt|never) (want|mean|intend|ask you|tell you|say) to (book|reserve|book it|book that|book anything|make a booking|actually book it|confirm it)(|| yet){*hold}{*cancel}
  (I was only asking|I was just checking|I only wanted to know if there was space|I never said book it|why did you book it|I didn't ask for a booking|you weren't supposed to book it|that shouldn't have been booked|I booked that by accident|I wasn't ready to book|who said book it|I didn't want it booked){*hold}{*cancel}
unchange: |
  (scrap|cancel|undo|forget|ignore|drop|reverse|revert|scratch|never mind|bin|disregard) (that|the|the last|my last|this) (change|amendment|edit|update|move|switch|alteration)
  (put|change|switch|move|set|turn) (it|that|things|the booking) back(|| to how it was| to what it was| the way it was| as it was| to the original| again)
  (go back to|keep|let's stick with|I'll keep|we'll stay with|restore|revert to|back to|I preferred) (the|my|our) (original|old|previous|first) (time|booking|day|date|reservation|plan|numbers){*back}{*hold}
  (cancel|scrap|remove|drop|forget|take off|we don't need|lose) (the|that) (extra|added|additional) (night|person|guest|nights|people|seat|day|hour)(|| after all| I just added)
  (leave it as it was|it was fine before|I shouldn't have changed it|I didn't mean to change it|I didn't want it moved|as you were|I liked it how it was|don't change it after all){*hold}
uncancel: |
  I (didn't|did not|didnt|never) (mean|want|ask you|intend) to cancel(| it| that| that one| the booking){*hold}
  (put it back|bring it back|can I have it back|reinstate it|restore the booking|uncancel it|un-cancel that|get it back|undo the cancellation|reverse the cancellation|I still want it|we can come after all|I cancelled the wrong one|we do need it after all|can you reinstate my <booking>|keep it after all|I want that booking back|I cancelled by mistake){*book}{*hold}
detail-name: (day|date|time|number of people|party size|numbers|headcount|name|phone number|number of nights|dates|start time|email|service)
reopen: |
  (I got|I've got|you got|you've got|I gave you|I think I put|we have|I typed|I said) the ([asked:<detail-name>] wrong|wrong [asked:<detail-name>])
  (the|that|my) [asked:<detail-name>] (is wrong|isn't right|is incorrect|is off|was a mistake|needs changing|is not what I said|should be different|has changed)
  (wrong|that's the wrong|not that|it's the wrong|different|I need a different|I want another) [asked:(day|date|time|number of people|name|number)]
  (can I|could we|I need to|I want to|let me|I'd like to) (change|fix|correct|redo|pick another|choose a different) (the |)[asked:<detail-name>]
  I (made a mistake with|messed up|mixed up|muddled|slipped up on) the [asked:<detail-name>]
agree: |
  (yes|yes|yep|yeah|yup|ok|okay|OK|sure|👍|👍|👍👍|👌|✅|yes 👍|no problem|no worries|not a problem|why not|correct|that's correct|that's right|all correct|exactly|that's it|looks good|looks right|all good|right|fine|confirm|I confirm|go ahead|please do|do it|y|k|mhm|uh huh|roger|affirmative|perfect|great|sounds right|that's the one|can't wait|no changes, go ahead|nothing to change)(|||||, thanks{*thanks}|, thank you{*thanks}| please|, cheers{*thanks})
disagree: (no|no|nope|nah|👎|❌|that's wrong|that's not right|not quite|incorrect|no that's not it|wait no|no, stop|not exactly|hmm no|that isn't what I asked for|no no no|no I don't think so|hang on, no){*reopen}{*hold}
keep-it: (don't cancel|don't cancel it|no, keep it|keep it|leave it as it is|do not cancel|I'll keep it after all|no, leave it|please don't|stop, I want to keep it|actually we'll still come|no don't do that|leave it alone)
condition: (only if|as long as|provided|if|but only if|so long as|assuming) (<ask-if>)
ask-if: (there's [asked:parking]|you [asked:take cards]|[asked:dogs are allowed]|it's [asked:wheelchair accessible]|I can [asked:cancel for free]|there's no [asked:deposit]|it's [bound:under <money>]){*amenity}
caller: "[person:(<first-name> <surname>|<first-name> <surname>|<first-name> <surname>|<first-name>|<surname>|(Mr|Mrs|Ms|Dr|Miss) <surname>|<first-name> <surname>-<surname>)]"
ref: "[reference:<code>]"
tel: "[phone:<telephone>]"
mail: "[email:<first-name>(.|_|)<surname>(|<many>)@(gmail.com|example.com|outlook.com|mail.co.uk|<word>.org)]"
contact-given: |
  (my number is|my phone is|my mobile is|phone|tel|mob|call me on|you can reach me on|contact number|number's|my cell is|text me at|it's|on|||) <tel>
  (my email is|email|email me at|my email address is|send the confirmation to|) <mail>
i-am: |
  (my name is|my name's|this is|it's|I'm|I am|name's|the name is|name:|name is|im|you're speaking to) <caller>
  (my name is|this is|it's|I'm) <caller>(,| and|.| -) <contact-given>
  <caller> (here|speaking|again|calling)
  (this is|it's|I'm) <caller> from (<town>|<Word> Ltd|next door|the council)
under: |
  (under|under the name|in the name of|put it under|name is|the name's|book it under|it's for|name|make it in the name of|my name is) <caller>(|||, <contact-given>)
  <caller>(,|) <tel>
  <contact-given>
name-answer: |
  <caller>
  <caller>
  <caller>(,||) (<tel>|<contact-given>)
  (sure,|yes,|ok|oh|yeah it's|of course,|||){*affirm} (<i-am>|<under>)
  (just|put|use|call me|that would be|that's|first name|surname|last name is|it'll be) <caller>
  <tel>(,|) <caller>
name-fix: (no,|sorry,|actually|oops,|){*decline}{*change} (my name is|it's spelt|the name should be|change the name to|put it under|my surname is|it's under) <caller>(|| instead|, not <surname>)
no-ref: (I don't have it|I've lost it|I don't know|I never got one|can't find it|no idea|I don't have a reference|I deleted the email|don't have the number with me|I booked by phone so I haven't got one|not to hand){+decline}{*has_booking}
diet: (vegan|vegetarian|coeliac|gluten free|lactose intolerant|pescatarian|diabetic|pregnant|halal only|kosher|dairy free|deaf|partially sighted|autistic|very nervous|hard of hearing|in a wheelchair|on crutches)
allergen: (nut|peanut|shellfish|dairy|gluten|sesame|egg|latex|penicillin|soy|wheat|feather|dye|fish)
someone: (my son|my daughter|my wife|my husband|my mum|my dad|one of us|one guest|my friend|one of the kids|my partner|someone in our group|my mother in law|she|he)
extra: (a high chair|<few> high chairs|a highchair|a booster seat|a cot|a crib|space for a wheelchair|wheelchair space|room for a pram|space for a stroller|step-free access|a birthday cake|a candle on the dessert|a quiet corner|a window seat|a table by the window|a booth|a seat outside|somewhere away from the door|flowers on arrival|champagne on ice|a ground floor room|extra pillows|an interpreter|a receipt for expenses|a late check-in|a ramp|a water bowl for the dog|balloons|a large print copy|help with the stairs|a spot in the shade)
note: |
  (we need|we'll need|I need|we'd like|we will be needing|we'd love|I'd prefer|we'd appreciate|please arrange|please have ready|we require|ideally with|with|plus|and) [note:<extra>]
  (could we have|can we get|can I request|could you put out|can you sort|may I ask for|please could we have) [note:<extra>]{*amenity}
  (please note|note:|just to note|can you note that|add a note that|please be aware|fyi|just so you know,|I should mention|by the way|one thing:|make a note that|tell them) [note:(<fact-of-note>|we need <extra>)]{*message}
  [note:<fact-of-note>]
  [note:<fact-of-note>]
fact-of-note: |
  <someone> (is <diet>|has a (severe |serious |mild ||)<allergen> allergy|is allergic to <allergen>|uses a wheelchair|can't manage stairs|can't eat <allergen>|doesn't eat (pork|meat|fish)|has a guide dog|has a bad back)
  (<small>|<digit>|a couple|some|most) of (us|my friends|the guests|our party|them|the group|the kids) (are <diet>|have <allergen> allergies|don't drink|use wheelchairs)
  I (am <diet>|have a <allergen> allergy|am allergic to <allergen>|have sensitive skin|use a walking frame|get anxious|have a pacemaker|have never done this before|am a complete beginner)
  it's (a birthday|my wife's birthday|his <digit>0th|her 21st|our anniversary|our <nth> anniversary|a surprise|our honeymoon|a hen do|a retirement do|a business meeting|a special occasion)
  (we're bringing|we'll have) (a dog|a pram|our own cake|a buggy|a lot of luggage|an assistance dog)
