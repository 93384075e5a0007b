# Long plain yeses, yeses that hang on something, and turns that only look like a yes; model-written and model-labelled.
# Plain yeses, however they ramble.
- scenes: confirming checked
  domains: restaurant hotel business
  turns: |
    Oh that's marvellous, yes please, I've been meaning to sort this out for weeks and it kept sliding off the bottom of the list{+affirm}{*book}
    Sorry, the doorbell went and then the cat got out. Yes, all of that is right, do go ahead.{+affirm}{*book}
    yes!! omg thank you, ive tried four other places this morning and nobody even picked up{+affirm}{*book}{*thanks}
    I have read it through twice, as my late husband always told me to, and I can find nothing wrong. Please proceed.{+affirm}{*book}
    Yep, looks good to me. Gotta say this beats sitting on hold for twenty minutes listening to flute music{+affirm}{*book}
    Yes is all correct, thank you for the patience, my English is not so good but you understand me very well{+affirm}{*book}{*thanks}
    Forgive me for chopping and changing so much, you must think I'm hopeless. That's the one, book it.{+affirm}{+book}
    I didn't think you'd have anything at such short notice but there you go, miracles happen. Yes please{+affirm}{*book}
    Yes, if you would be so kind.{+affirm}{*book}
    If you could pop that in the diary I'd be ever so grateful{+affirm}{*book}{*thanks}
    yes please if its not too much bother{+affirm}{*book}
    Go right ahead, and if I haven't said it already, you've been a huge help{+affirm}{*book}{*thanks}
    Not only is that fine but it's better than what I was hoping for{+affirm}{*book}
    But of course! Book away.{+affirm}{+book}
    Sorry to be slow but I'm typing with one thumb and holding a baby. yes thats right{+affirm}{*book}
    I shouldn't really, but you only live once. Yes!{+affirm}{*book}
    That's perfect. If only my dentist made it this easy{+affirm}{*book}
    Just checked with my wife and she says if I don't book it this minute I'm sleeping in the shed, so yes{+affirm}{*book}
    I was going to leave it till payday but my nan's sent some birthday money so go for it{+affirm}{*book}
    Heck yes. My sister has been raving about y'all since Easter and I'm tired of hearing it secondhand{+affirm}{*book}
    ah ur a legend, yeah stick that in, was dreading havin to ring round{+affirm}{*book}{*thanks}
    Apologies for the delay in replying; I was called into a meeting. The particulars are correct and I am happy to confirm.{+affirm}{*book}
    No changes, no complaints, no more silly questions from me. Go ahead.{+affirm}{*book}
    Can't see any reason why not, it's on the calendar already in red pen{+affirm}{*book}
    Well now, isn't that clever. I've never done one of these on the computer before. Yes dear, that's quite right.{+affirm}{*book}
    I thought I had a clash but that turns out to be the week after, so we're all good, confirm it{+affirm}{*book}
    Aye that'll do nicely, gives me time to drop the weans at my mother's and get across town{+affirm}{*book}
    Yes and thank you a thousand times. We are new in this city and everybody is so kind with us{+affirm}{*book}{*thanks}
    Lock it in before I talk myself out of it lol, I do this every single time{+affirm}{+book}
    If anything that suits me better. Yes please.{+affirm}{*book}
    Yes, I'll be there even if it snows{+affirm}{*book}
    I've heard nothing but good things, so yes, and I'm really looking forward to it{+affirm}{*book}
    phone died sorry!! back now. yes to all that{+affirm}{*book}
    It's been a rotten month, what with the car and the roof, and this is the first thing that's gone right. Yes please.{+affirm}{*book}
    You'll laugh but I had my glasses on my head the whole time. I can read it now and it's all correct{+affirm}{*book}
    That works great, I appreciate you. My boss finally signed off on the day so there's nothing stopping me{+affirm}{*book}{*thanks}
    No ifs or buts, get it booked{+affirm}{+book}
    Kindly do the needful and confirm the same. I am most thankful for your prompt assistance.{+affirm}{*book}{*thanks}
    Yeah no that's perfect, honestly, couldn't have picked better myself{+affirm}{*book}
    I wasn't sure at first but you've answered everything and I'm sold. Put us down.{+affirm}{+book}
    Sweet as, go ahead. Been years since I was last in, you probably won't recognise me{+affirm}{*book}
    Yes that's right. Sorry if I came across a bit short earlier, it's been one of those days{+affirm}{*book}
    Ha, I nearly typed no by accident. YES. Yes please.{+affirm}{*book}
    Grand so, work away. It's as long as I can remember since I did anything for myself{+affirm}{*book}
    All the details I provided are there and correct, so please go ahead, with my thanks{+affirm}{*book}{*thanks}
    My daughter usually does these things for me but she's in Canada now, so I'm rather proud of myself. Yes, book it.{+affirm}{+book}
    ok so ive asked the group chat and for once everybody agrees, first time in history, do it{+affirm}{*book}
    Yes please. I'd have come sooner, only I never knew you were there until the leaflet came through{+affirm}{*book}
    Confirmed on my end. If it's half as good as the reviews say I'll be a happy man{+affirm}{*book}
    That's lovely, yes. Funny though, I must have walked past you a hundred times{+affirm}{*book}
    Yes go ahead. Totally separate question, do you sell [asked:gift vouchers]?{+affirm}{*book}{+amenity}
    That's all correct, thank you. While I think of it, where's best to [asked:park]?{+affirm}{*book}{?parking}{*thanks}
    yep book it, oh and whats the [asked:postcode] for the satnav{+affirm}{+book}{?address}
    Yes please! Nothing to do with this booking but are you [asked:hiring]? My son's after a summer job{+affirm}{*book}{+amenity}
    Perfect, confirm that. What [asked:number] do I call if I get lost?{+affirm}{*book}{?phone}
    Book it either way, but out of curiosity do you take [asked:Amex]?{+affirm}{+book}{+amenity}
    Yes, do. And could you tell me if you're [asked:open on Sundays]? My neighbour was asking.{+affirm}{*book}{?openhours}{+hours}
    Yes, definitely. I wondered if you had [asked:wifi], not that it makes any difference{+affirm}{*book}{+amenity}
    all good, go ahead. remind me [asked:how much] it comes to so i can get cash out{+affirm}{*book}{?price}{+price}{+total}
    Yes that's fine, and once that's in I'd like to make a second booking for my mother{+affirm}{+book}{*another}{+also}
    Great, confirm that one, then can I book the same again for {day}{+affirm}{+book}{*another}{+also}{*same_time}
- scenes: confirming checked
  domains: business
  turns: |
    Yes please, the poor dog can hardly see through his fringe and my mother-in-law has started making remarks{+affirm}{*book}
    Oh thank goodness, yes. We've been boiling kettles for baths since the weekend and tempers are fraying{+affirm}{*book}{*thanks}
    thats the one, book it. my roots are down to my ears its actually embarrassing{+affirm}{+book}
    I'm terrified of dentists but I've put it off long enough. Yes.{+affirm}{*book}
    Yes sir, that'll work. Truck's been making that noise since July and turning up the radio quit helping{+affirm}{*book}
    Yes, he'll be over the moon, he's talked about nothing but drums since he saw the school band{+affirm}{*book}
    Please confirm. The piano was my grandmother's and I'm ashamed to say it hasn't been touched in nine years.{+affirm}{*book}
    yes good, my back will say thank you, I am driving lorry all the week and it is like wood{+affirm}{*book}
    Go ahead! If I fail the test a third time it won't be for lack of lessons{+affirm}{*book}
    Yes that's right. I did try fixing it myself from a video but the less said about that the better{+affirm}{*book}
    Yes please, and [asked:how long does it take], just so I know whether to bring my knitting{+affirm}{*book}{?duration}
    Lovely, yes. And then I need [wanted:an [term:eye test]] booking for my son as well{+affirm}{+book}{*another}{+also}
    All correct. I've a shoebox of receipts and no idea what's in it, so your accountant has my sympathy{+affirm}{*book}
- scenes: confirming checked
  domains: restaurant
  turns: |
    Yes please! We had our first date at yours eleven years ago and he still goes on about the lamb{+affirm}{*book}
    That's it exactly. Getting this lot to agree on a night was like herding cats but we got there{+affirm}{*book}
    yesss book it, im meant to be on a diet but thats january's problem{+affirm}{+book}
    Correct in every respect. My brother is paying, for once, so I intend to have three courses.{+affirm}{*book}
    Sure thing. If the pie is still on the menu my dad's going to cry actual tears{+affirm}{*book}
- scenes: confirming checked
  domains: hotel
  turns: |
    Yes, wonderful. It's our first time away without the children and we mostly plan to sleep{+affirm}{*book}
    All correct thanks. It's a long old drive from Aberdeen but we like to make a day of it{+affirm}{*book}{*thanks}
    yes please reserve, we dream of this trip since before the pandemic and now finally it happens{+affirm}{+book}
    Looks right! My cousin offered us her couch but I'm too old for that. Go ahead{+affirm}{*book}
    Yes do. Unrelated, is there a [asked:launderette nearby]?{+affirm}{*book}{+amenity}
- scenes: changing
  domains: restaurant hotel business
  turns: |
    Yes please, and I'm so sorry to mess you about, work swapped my shifts without so much as a word{+affirm}{*change}
    Oh that's a weight off. Yes, move it. I'd been lying awake wondering how to be in two places at once{+affirm}{*change}
    I hate to be a nuisance but yes, that's the change I need{+affirm}{*change}
    If you wouldn't mind, yes. It's entirely my own fault for not looking at the calendar.{+affirm}{*change}
    yeah swap it, cheers, my mate only told me last night he'd got the dates wrong the muppet{+affirm}{*change}{*thanks}
    That's way better, thank you so much. I promise this is the last time I reschedule on you guys{+affirm}{*change}{*thanks}
    The amendment is quite correct. I regret the inconvenience and am obliged to you for accommodating it.{+affirm}{*change}{*thanks}
    Yes change please. Excuse me for the disturb, the airline has moved my flight and I could do nothing{+affirm}{*change}
    The old slot was fine until the school sprang a concert on us, but the new one's perfect. Go ahead{+affirm}{*change}
    Yes! If I'd known it was this simple I'd have done it days ago{+affirm}{*change}
    Brilliant, do that. I've already crossed the old one out on the fridge so there's no going back{+affirm}{*change}
    sorry was driving. yep new details r all good, update it{+affirm}{*change}
    I was braced for you to say it couldn't be done, but that's ideal. Yes please{+affirm}{*change}
    Bless you, yes. Now I can take Mum to her hospital appointment without watching the clock{+affirm}{*change}{*thanks}
    No, no, that's exactly what I meant, you've got it right, go ahead and switch it{+affirm}{*change}
    Make the change, if you please, and I shall try to be better organised in future{+affirm}{*change}
    Yup. Kid's team made the playoffs, which nobody saw coming, least of all the coach{+affirm}{*change}
    Yes, that suits us all much better, even my father, and nothing suits him{+affirm}{*change}
    Third time lucky eh. Yes move it, and sorry again for all the faff{+affirm}{*change}
    It's a pain for you I know but it really does save my bacon. Confirmed{+affirm}{*change}
    yes ta, trains are on strike that day so id never have got there{+affirm}{*change}{*thanks}
    Please do. I can't tell you if I'm coming or going this week, with the builders in{+affirm}{*change}
    That's the ticket. I'll let the others know now, they'll be delighted{+affirm}{*change}
    Yes move it, and the other one too please{+affirm}{+change}{*every}{*another}{*has_booking}
    Perfect, do that, and after that I've another booking that needs shifting as well{+affirm}{+change}{*another}{*has_booking}
    yes thats right. then can you cancel my [was:Saturday] one, wont need it now{+affirm}{+cancel}{*change}{*has_booking}
    Yes please. And while I have you, could I make a new booking for {day}?{+affirm}{+book}{*change}{*also}
    Go ahead and change it. By the way, is the [asked:car park] still being dug up?{+affirm}{*change}{?parking}
    Yes, thanks ever so. Could you give me the [asked:reference] again, I've lost the envelope I wrote it on{+affirm}{*change}{?reference}{*thanks}
    yep switch it. random q but do u have a [asked:loyalty card]{+affirm}{*change}{+amenity}
    That's correct, update it. Also what time do you [asked:close] today? I left a scarf there.{+affirm}{*change}{?openhours}{*message}{+hours}
    Yes, and then read me back everything I've got with you, if you would{+affirm}{+recall}{+every}{*change}{*has_booking}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    Yes, I'm afraid so. We were so looking forward to it but the whole house has gone down with flu{+affirm}{*cancel}
    It breaks my heart but yes, cancel it. We'll be back in the spring, I promise{+affirm}{+cancel}
    Yes please, and do pass on my apologies, I know how annoying it is to be left with a gap{+affirm}{*cancel}{*message}
    I wish I didn't have to, but there's no way round it. Go ahead.{+affirm}{*cancel}
    yeah sorry, gutted tbh, car failed its mot and thats all my money gone{+affirm}{*cancel}
    If you would, please. It's nothing you've done, we're simply moving away.{+affirm}{*cancel}
    Yes I'm sure. I've gone back and forth all week but my mind's made up{+affirm}{*cancel}
    Regrettably, yes. A family bereavement obliges me to be abroad. Thank you for your understanding.{+affirm}{*cancel}{*thanks}
    Yes cancel, I am very sorry, my visa did not arrive and the embassy is not answering nothing{+affirm}{+cancel}
    Yep, go ahead and take it off the books. Got called for jury duty of all things{+affirm}{*cancel}
    Please do, and if someone else gets the benefit then so much the better{+affirm}{*cancel}
    I feel awful doing this so late but yes{+affirm}{*cancel}
    Yes. If I could be there I would, believe me{+affirm}{*cancel}
    thats the one, get rid. no idea why i booked it for then, must of been half asleep{+affirm}{+cancel}
    Sadly yes. The doctor says six weeks with my foot up and for once I'm going to listen{+affirm}{*cancel}
    Oh, you are kind not to make a fuss. Yes, cancel it, and I'll be in touch when things settle down.{+affirm}{+cancel}{*thanks}
    Yes, scrap it, the whole trip's fallen through and I've spent the morning unpicking everything{+affirm}{+cancel}
    No, I'm quite sure, thank you for checking. Do cancel it.{+affirm}{+cancel}{*thanks}
    Ugh, yeah. Sitter bailed, backup sitter bailed, and my mom's on a cruise. Pull the plug{+affirm}{*cancel}
    Correct. Turns out my husband had booked the very same thing as a surprise, bless him{+affirm}{*cancel}
    Confirm. I'd hoped to keep it but work has other ideas, as usual{+affirm}{*cancel}
    yes pls n sorry if ive wasted anyones time x{+affirm}{*cancel}
    Yes, better to tell you now than just not turn up, I can't stand people who do that{+affirm}{*cancel}
    We've had nothing but bad luck this year. Yes, take it out of the diary, there's a love{+affirm}{*cancel}
    Cancel it even if there's a charge, I understand it's short notice{+affirm}{+cancel}
    Yes, and the other one too, I won't be making either of them now{+affirm}{+cancel}{*every}{*another}{*has_booking}
    yes that one, and then the [was:Thursday] one as well please{+affirm}{+cancel}{*another}{*has_booking}
    Yes please, and all the rest under my name while you're at it, we're emigrating{+affirm}{+cancel}{+every}{*has_booking}
    yep. same for my other booking if you dont mind{+affirm}{+cancel}{*every}{*another}{*has_booking}
    Yes cancel that, sorry. Then could you book me a fresh one for {day}?{+affirm}{+cancel}{+book}{*change}
    Go ahead, and afterwards I need to move my other one to {day}{+affirm}{+change}{*cancel}{*has_booking}
    Yes, cancel. On another matter, are you [asked:open over Christmas]?{+affirm}{+cancel}{?openhours}{+hours}
    Yes do. I'd like to make it up to my friend, so do you do [asked:gift cards]?{+affirm}{*cancel}{+amenity}
    yes cancel it ta. whats the best [asked:number] to ring when i know my new rota{+affirm}{+cancel}{?phone}{*thanks}
    Yes, and then tell me if I've anything else booked, I've lost track{+affirm}{+recall}{*every}{*cancel}{*has_booking}
- scenes: cancelling
  domains: business
  turns: |
    Yes cancel, would you believe the washing machine started working again the minute I booked you{+affirm}{+cancel}
    Yes please. She's perked right up and eaten her breakfast, so it must have been the sock after all{+affirm}{*cancel}
    yeah i passed!!! so no more lessons for me, but thanks for everything{+affirm}{*cancel}{*thanks}
    Yes, sorry, we've sold the house so the gutters are somebody else's problem now{+affirm}{*cancel}
- scenes: retimed
  domains: restaurant business
  turns: |
    Oh that's even better actually, I won't have to run from the station. Yes please{+affirm}{*book}
    Half an hour here or there makes no odds to me, I'm retired. I'll take it{+affirm}{*book}
    Not what I asked for but it's absolutely fine, go ahead{+affirm}{*book}
    No worries at all, I know how busy you get. That time's great, put me down{+affirm}{+book}
    yeah thats fine, only picked the other time cos it was the first thing in my head lol{+affirm}{*book}
    If that's what you've got then that's what I'll have, and gladly{+affirm}{*book}
    Serves me right for leaving it so late! Yes, I'll have that one, thanks for squeezing me in{+affirm}{*book}{*thanks}
    The alternative you propose is entirely convenient, and I thank you for troubling to find it.{+affirm}{*book}{*thanks}
    This hour is also good for me, no problem, I finish the work early that day. Yes{+affirm}{*book}
    Sure, that works. Gives me a chance to swing by the pharmacy first, so you did me a favor{+affirm}{*book}
    I thought it might clash with the school run but Dave says he'll do it, so yes{+affirm}{*book}
    {time} is lovely, thank you, and sorry for being such a fusspot{*affirm}{*book}{*thanks}
    Yes grab it quick before somebody else does, I missed out last month by dithering{+affirm}{*book}
    That'll do fine. Is there somewhere to [asked:lock a bike], by the by?{+affirm}{*book}{+amenity}
    Go on, yes, if you'd be so good. I've nothing else on all day but the crossword{+affirm}{*book}
    ya ill take that one, and wheres the [asked:address] again{+affirm}{*book}{?address}
- scenes: retimed
  domains: hotel
  turns: |
    Those dates work just as well, we're not tied to school holidays any more. Yes please{+affirm}{*book}
    Ah no bother, we hadn't bought the ferry tickets yet. We'll take those nights, thanks a million{+affirm}{*book}{*thanks}
    Funny, my wife wanted that date all along but I overruled her. Book it{+affirm}{+book}
- scenes: offered
  domains: hotel business
  turns: |
    That sounds exactly what I've been looking for, I just didn't know what it was called. Yes please{+affirm}{*book}
    Oh go on then, you've twisted my arm, it is my birthday month after all{+affirm}{*book}
    I expected it to cost twice that, but I'm not arguing! Book it{+affirm}{+book}
    Yes, if you'd be kind enough to set that up. A lady at my choir speaks very highly of it.{+affirm}{*book}
    yeah defo, my mate had that one in the summer and wont shut up about it{+affirm}{*book}
    Thank you for explain so clear. Yes I want this one, it is present for myself after the exams{+affirm}{*book}{*thanks}
    Sorry for the twenty questions, I'm a researcher by trade and can't help it. Yes, let's book.{+affirm}{+book}
    Sounds awesome, sign me up. If my brother asks, it was my idea{+affirm}{+book}
    I looked at a few other places but none of them came close, so yes{+affirm}{*book}
    Yes please, that one. Oh and do you have an [asked:Instagram]? I like a nosey{+affirm}{*book}{+amenity}
    Why ever not. I've scrimped all year and the children can fight over what's left{+affirm}{*book}
    Yes let's do it, {day} if you can, I've been counting down for ages{+affirm}{*book}{*availability}
    I'd love to, and I'll want to book one for my sister after, but mine first{+affirm}{+book}{*also}
    If you could, that would be smashing, it's just the thing{+affirm}{*book}
- scenes: confirming changing cancelling
  domains: restaurant hotel business
  turns: |
    Yes, that's what I want, and may I say you've been far more help than most humans I deal with{+affirm}{*thanks}
    Sorry, I wandered off to put the tea on and forgot all about you. Yes.{+affirm}
    I thought I'd already said yes but maybe it didn't send. Yes!{+affirm}
    If you need me to say it again then yes, absolutely, one hundred percent{+affirm}
    yes yes yes. sorry for caps before, toddler had the phone{+affirm}
    It all looks in order to me, so do carry on, and I hope they let you have a break soon{+affirm}
    Affirmative, as my grandson would say. He's the one who showed me how to do this.{+affirm}
    Signal's terrible on this train but hopefully this gets through: yes, go ahead{+affirm}
    I've no doubts whatsoever, please go ahead, and thank you for bearing with me{+affirm}{*thanks}
    Yes ma'am, you got it exactly, and I sure do appreciate you taking the time{+affirm}{*thanks}
    ok read it all, took me a min but its right, press the button{+affirm}
    Yes, go ahead, and that's me done for today, cheers{+affirm}{*thanks}{*bye}
    Yes do that, then we're all sorted. Have a lovely evening{+affirm}{*bye}{*thanks}
    Never mind what I said before about waiting, I've heard back and it's a yes{+affirm}
    Forget my wittering, what you've written there is right. Go ahead{+affirm}
    Let me see, day's right, name's right, yes that's all as it should be, do it{+affirm}
# Yeses and orders that hang on something.
- scenes: confirming checked
  domains: restaurant hotel business
  turns: |
    Yes, so long as there's [asked:somewhere to park], I can't walk far{+affirm}{+hedge}{*book}{?parking}
    Go ahead, provided I can [asked:cancel for free] should anything crop up{+affirm}{+hedge}{*book}{+amenity}{+price}{+forfeit}
    yes but only if theres no [asked:deposit]{+affirm}{+hedge}{*book}{+amenity}{+price}
    Book it, assuming you [asked:take cards]{+affirm}{+hedge}{+book}{+amenity}
    That's fine unless there are [asked:steps at the entrance]{+affirm}{+hedge}{*book}{+amenity}
    Yes, on condition that the [asked:price] is the same as last year{+affirm}{+hedge}{*book}{?price}{*amenity}{+price}
    I confirm, subject to your being able to issue a [asked:VAT invoice].{+affirm}{+hedge}{*book}{+amenity}
    Sure, long as y'all are [asked:wheelchair accessible]{+affirm}{+hedge}{*book}{+amenity}
    yeah providing i can use my [asked:voucher]{+affirm}{+hedge}{*book}{+amenity}
    Yes. It has to be [asked:step free], mind, otherwise it's no good to us{+affirm}{+hedge}{*book}{+amenity}
    Yes in case is possible [asked:pay with cash]. In other case no{+affirm}{+hedge}{*book}{+amenity}{*decline}
    Okay, depending on the [asked:cost]{+affirm}{+hedge}{*book}{?price}{+price}
    Tell me [asked:dogs are allowed] and you've got a deal{*affirm}{+hedge}{*book}{+amenity}
    Yes, pending my manager approving the day off{+affirm}{+hedge}{*book}{*hold}
    It's a yes from me, contingent on finding a sitter{+affirm}{+hedge}{*book}{*hold}
    Go ahead on the understanding that nothing is [asked:charged up front]{+affirm}{+hedge}{*book}{+amenity}{+price}
    yes, only i need to know first that theres a [asked:lift]{+affirm}{+hedge}{*book}{+amenity}
    I suppose so, though I'm really not sure I can get there by then{+affirm}{+hedge}{*book}
    Yes I think? Not certain that's the right week{*affirm}{+hedge}{*book}{*reopen}
    ok I guess, kind of wanted a different day tho{+affirm}{+hedge}{*book}{*reopen}
    Oh that's marvellous, thank you so much, you've been so patient, yes please, just as long as I can [asked:bring the baby]{+affirm}{+hedge}{*book}{+amenity}{*thanks}
    Sorry, the phone went. Yes, all correct, and we're very excited. It does all depend on there being a [asked:disabled loo], of course{+affirm}{+hedge}{*book}{+amenity}
    Yes please. [asked:Free parking] is a dealbreaker for me though{+affirm}{+hedge}{*book}{?parking}
    Should the [asked:student discount] apply, then yes.{+affirm}{+hedge}{*book}{+amenity}{+price}
    yep, thats assuming the [asked:offer on your flyer] still stands{+affirm}{+hedge}{*book}{+amenity}{*price}
    Fine, but not if I have to [asked:pay in advance]{+affirm}{+hedge}{*book}{+amenity}{*price}
    Yes, with one proviso: I must be able to [asked:move it at short notice]{+affirm}{+hedge}{*book}{+amenity}
    Is there [asked:air conditioning]? If there is, go ahead{+affirm}{+hedge}{*book}{+amenity}
    do u take [asked:apple pay]? yes if so{+affirm}{+hedge}{*book}{+amenity}
    Confirm it once you've checked that [asked:children are welcome]{*affirm}{+hedge}{*book}{+amenity}
    Works for me, barring any [asked:hidden fees]{+affirm}{+hedge}{*book}{*amenity}{*price}
    Probably yes, it hinges on what the hospital says tomorrow{*affirm}{+hedge}{*book}{*hold}
    Yes, presuming you're still at the [asked:old address]. I can't get any further than that{+affirm}{+hedge}{*book}{?address}
    Alright, only on the basis that it comes to [bound:under £80] all in{+affirm}{+hedge}{*book}
    aye go on, aslong as its no the same lad as last time{+affirm}{+hedge}{*book}
    A tentative yes. My wife may well veto it{*affirm}{+hedge}{*book}{*hold}
    Yes, but I do need a guarantee we won't be kept waiting{+affirm}{+hedge}{*book}{*amenity}
    Promise me it's [asked:refundable] and I'll say yes{*affirm}{+hedge}{*book}{+amenity}{+price}{+forfeit}
    sure, w the caveat that my flight might not land in time{+affirm}{+hedge}{*book}
    Yes, weather permitting{+affirm}{+hedge}{*book}
    Book it iff theres [asked:wifi], no wifi no booking{+affirm}{+hedge}{+book}{+amenity}
    I'm happy with that. My one worry is the [asked:stairs], which could rule it out{+affirm}{+hedge}{*book}{+amenity}
    Yes, only when somebody there [asked:speaks Polish], because my mother has no English{+affirm}{+hedge}{*book}{+amenity}
    Go for it. Unless it's [asked:cheaper midweek], in which case don't{+affirm}{+hedge}{*book}{*amenity}{*price}
- scenes: confirming checked offered
  domains: business
  turns: |
    Yes, as long as it's [wanted:a female therapist]{+affirm}{+hedge}{*book}{*amenity}
    fine but not with [unwanted:[term:Kayleigh]], she took way too much off{+affirm}{+hedge}{*book}
    Yes please, providing he's [asked:Gas Safe registered]{+affirm}{+hedge}{*book}{+amenity}
    Go ahead, assuming you [asked:take my insurance]{+affirm}{+hedge}{*book}{+amenity}
    Yes. I'd have to have a [asked:courtesy car] though, can't do it without{+affirm}{+hedge}{*book}{+amenity}
    ok so long as its [asked:safe when pregnant]{+affirm}{+hedge}{*book}{+amenity}
    Yes, on condition I can [asked:stay with him] while he's clipped. He panics.{+affirm}{+hedge}{*book}{+amenity}
    Sure, unless there's a [asked:call-out fee] on top{+affirm}{+hedge}{*book}{*amenity}{+price}{*covers}
    Book it provided it [asked:takes no more than an hour], I've the school run after{+affirm}{+hedge}{+book}{?duration}
    yeah, has to be [wanted:an automatic] tho or theres no point{+affirm}{+hedge}{*book}{*amenity}
    I agree, only under condition that the [asked:parts are original]{+affirm}{+hedge}{*book}{+amenity}
    Yes, if it's [wanted:[term:Marco]] doing it. Anyone else and I'd sooner wait{+affirm}{+hedge}{*book}
    That'll do, supposing you [asked:come out as far as Otley]{+affirm}{+hedge}{*book}{+amenity}
    Okay, though I'm not convinced that's the right treatment for a knee{+affirm}{+hedge}{*book}
    Yes, subject to the tutor having a current [asked:DBS check].{+affirm}{+hedge}{*book}{+amenity}
    im in, assuming [asked:total beginners] are ok{+affirm}{+hedge}{*book}{+amenity}
    Get the laptop [asked:back to me the same day] and it's a yes{*affirm}{+hedge}{*book}{*amenity}
    Yes but I'd need the [asked:wetsuits included] at that price{+affirm}{+hedge}{*book}{+amenity}{+price}{+covers}
- scenes: confirming checked
  domains: restaurant
  turns: |
    Yes, as long as the kitchen can do [asked:gluten free]{+affirm}{+hedge}{*book}{+amenity}
    ok but only if we get [wanted:a booth]{+affirm}{+hedge}{*book}{*amenity}
    Go ahead, provided we're not put [unwanted:by the toilets] again{+affirm}{+hedge}{*book}
    Yes assuming the meat's [asked:halal]{+affirm}{+hedge}{*book}{+amenity}
    Book it. We'd need a [asked:high chair], without one we can't come{+affirm}{+hedge}{+book}{+amenity}
    yeah so long as ur [asked:showing the match]{+affirm}{+hedge}{*book}{+amenity}
    That's fine unless it's [asked:set menu only] that night{+affirm}{+hedge}{*book}{+amenity}
    Yes, on the condition that we may [asked:bring our own cake].{+affirm}{+hedge}{*book}{+amenity}
- scenes: confirming checked offered
  domains: hotel
  turns: |
    Yes, provided [asked:breakfast is included] in that{+affirm}{+hedge}{*book}{+amenity}{+price}{+covers}
    We'll take it as long as it's on the [asked:ground floor]{+affirm}{+hedge}{*book}{+amenity}
    yes but it must have [wanted:a proper bath], otherwise forget it{+affirm}{+hedge}{*book}{*amenity}{*hold}
    Sure, assuming we can [asked:check in after midnight]{+affirm}{+hedge}{*book}{+amenity}
    Reserve it, unless it [asked:faces the main road]{+affirm}{+hedge}{+book}{+amenity}
    Ok for me, with the condition there is [asked:cot for the baby]{+affirm}{+hedge}{*book}{+amenity}
    Yes. The [asked:pool] needs to be open, it's the whole reason we're coming{+affirm}{+hedge}{*book}{+amenity}
    Lovely, yes, always supposing the [asked:beds can be split into twins]{+affirm}{+hedge}{*book}{+amenity}
- scenes: changing
  domains: restaurant hotel business
  turns: |
    Yes, as long as there's no [asked:fee for changing]{+affirm}{+hedge}{*change}{+amenity}{+price}{+forfeit}
    Move it provided the [asked:price] stays the same{+affirm}{+hedge}{*change}{?price}{*amenity}{+price}{*forfeit}
    ok but only if my [asked:deposit carries over]{+affirm}{+hedge}{*change}{+amenity}{+price}{*forfeit}
    Yes, assuming I can [asked:switch back] later{+affirm}{+hedge}{*change}{+amenity}
    Go ahead unless it means [asked:losing the discount]{+affirm}{+hedge}{*change}{+amenity}{+price}{*forfeit}
    I suppose. I'm not at all sure the others can do the new date{*affirm}{+hedge}{*change}{*hold}
    Yes, and so sorry to be a pain, you've been lovely. It's only worth doing if we keep everything else exactly as it was, though{+affirm}{+hedge}{*change}
    I consent to the amendment on the understanding that no [asked:surcharge] applies.{+affirm}{+hedge}{*change}{+amenity}{+price}{+forfeit}
    yh swap it, providing its still the same person im seeing{+affirm}{+hedge}{*change}{*amenity}
    Does it [asked:cost extra]? If not, change it{+affirm}{+hedge}{*change}{*amenity}{?price}{+price}{+forfeit}
    Yes change, but first I must be sure the [asked:voucher is valid] also that day{+affirm}{+hedge}{*change}{+amenity}{*hold}
    Sure, pending my ex agreeing to swap weekends{+affirm}{+hedge}{*change}{*hold}
    Same [asked:rate] and you can go ahead. Any more and leave it where it is{*affirm}{+hedge}{*change}{?price}{*hold}{+price}{*forfeit}
    Yes, so long as you can move my other one to match{+affirm}{+hedge}{*change}{*has_booking}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    Yes, as long as I get my [asked:deposit back]{+affirm}{+hedge}{*cancel}{+amenity}{+price}{+forfeit}
    cancel it only if its [asked:free to cancel]{+affirm}{+hedge}{+cancel}{+amenity}{+price}{+forfeit}
    Go ahead, assuming there's no [asked:penalty]{+affirm}{+hedge}{*cancel}{+amenity}{+price}{+forfeit}
    Yes, unless you're going to [asked:charge me for it]{+affirm}{+hedge}{*cancel}{+amenity}{+price}{+forfeit}
    Please do, subject to a [asked:full refund] being made to my card.{+affirm}{+hedge}{*cancel}{+amenity}{+price}{+forfeit}
    Will I be [asked:charged]? If not then yes{+affirm}{+hedge}{*cancel}{+amenity}{+price}{+forfeit}
    Yeah. I'd want the [asked:money back] though, otherwise I'll just give it to my sister{+affirm}{+hedge}{*cancel}{+amenity}{+price}{+forfeit}
    I'm so sorry about all this, we've had a dreadful week, yes cancel it, providing the [asked:gift card can be used again]{+affirm}{+hedge}{+cancel}{+amenity}{*price}{*forfeit}
    yes i think, not 100% thats the right booking tho{*affirm}{+hedge}{*cancel}{*recall}
    Yes, but not until I know you can fit me in another day{*affirm}{+hedge}{*cancel}{*hold}{*availability}{*change}
    Ok cancel, with condition I don't [asked:lose what I paid]{+affirm}{+hedge}{+cancel}{+amenity}{+price}{+forfeit}
    Yes, so long as that leaves my other booking alone{+affirm}{+hedge}{*cancel}{*has_booking}
    No [asked:fee], right? On that basis, yes{+affirm}{+hedge}{*cancel}{+amenity}{+price}{+forfeit}
    I guess so, although part of me thinks we might still make it{*affirm}{+hedge}{*cancel}{*hold}
    depends on the [asked:refund]. full amount, yes. anything less, no{*affirm}{+hedge}{*cancel}{+amenity}{*decline}{+price}{+forfeit}
- scenes: retimed
  domains: restaurant business
  turns: |
    That could work, as long as we're finished in time for the last bus{+affirm}{+hedge}{*book}
    I'll take it if there's really nothing sooner{+affirm}{+hedge}{*book}{*earlier}
    ok, provided nobody minds me being [asked:ten minutes late]{+affirm}{+hedge}{*book}{*amenity}{*message}
    I suppose, though I'd much rather have had the time I asked for{+affirm}{+hedge}{*book}
    Yes, assuming the [asked:car park] is still open at that hour{+affirm}{+hedge}{*book}{?parking}
    {time} then, so long as it won't be rushed{*affirm}{+hedge}{*book}
    Fine, on condition you ring me should the original slot come free{+affirm}{+hedge}{*book}{*message}
    yeah maybe, depends on me getting off work in time{*affirm}{+hedge}{*book}{*hold}
    Sure, unless that one [asked:costs more]{+affirm}{+hedge}{*book}{?price}{*amenity}{+price}
    Is ok, only I must ask still my husband can he drive me{*affirm}{+hedge}{*book}{*hold}
- scenes: site told answered
  domains: restaurant
  turns: |
    Do you have [asked:vegan options]? If so, book a table for {people} on {day} at {time}{+amenity}{+book}{+hedge}
    are [asked:dogs allowed inside]? if yes ill have a table {day} {time}{+amenity}{+book}{+hedge}
    Table for {people} at {time} please, provided you can cope with a [asked:sesame allergy]{+amenity}{+book}{+hedge}
    Is the [asked:terrace heated]? In that case we'd like to reserve for {day}{+amenity}{+book}{+hedge}
    Assuming you still do the [asked:Sunday roast], put {people} down for {time}{+amenity}{+book}{+hedge}
    Can we [asked:bring our own wine]? If we can, I'll book for {people}{+amenity}{+book}{+hedge}
    Hi, y'all got a [asked:kids menu]? Only want the reservation if you do. {day}, {people}{+greet}{+amenity}{+book}{+hedge}
    Should you have a [asked:private room], kindly reserve it for {day} at {time}.{+amenity}{+book}{+hedge}
    Book {people} in for {day} unless there's [asked:live music], my dad can't hear over it{+amenity}{+book}{+hedge}
    Do you have [asked:vegan options]? Either way, book a table for {people} on {day}{+amenity}{+book}
    If you'd be so kind, a table for {people} on {day} at {time}{+book}
    Sorry if this is the wrong place but I'd like to book for {people} at {time}{+book}
- scenes: site told answered
  domains: hotel
  turns: |
    Is there a [asked:lift]? If there is, book us {stay} nights from {day}{+amenity}{+book}{+hedge}
    do u have [asked:ev charging]? if so ill take [wanted:a [term:double]] for {day}{+amenity}{+book}{+hedge}
    I'd like to reserve {stay} nights from {day}, as long as you [asked:accept cats]{+amenity}{+book}{+hedge}
    You have [asked:shuttle from airport]? In case yes, I book for {people} from {day}{+amenity}{+book}{+hedge}
    Provided there is [asked:secure parking], please reserve [wanted:a [term:single room]] for {day}.{?parking}{+book}{+hedge}
    Book the [wanted:[term:garden suite]] for {day}, only so long as it's [bound:under $200]{+book}{+hedge}
    Can we [asked:store bikes overnight]? A yes to that and we'll have a room for {stay} nights{+amenity}{+book}{+hedge}
    Are the rooms [asked:soundproofed]? Assuming they are, put me down for {day}{+amenity}{+book}{+hedge}
    We normally camp but my knees have had enough, so please book us {stay} nights from {day}{+book}
    Book me a room for {day} please. Also is there a [asked:gym]? No big deal if not{+amenity}{+book}
- scenes: site told answered
  domains: business
  turns: |
    Do you [asked:treat rabbits]? If so, book mine in for [wanted:a [term:check-up]] on {day}{+amenity}{+book}{+hedge}{+offers}
    Is your dye [asked:ammonia free]? If it is I'll have [wanted:a [term:root tint]] {day} at {time}{+amenity}{+book}{+hedge}
    do you [asked:work on hybrids]? if yes book me [wanted:a [term:full service]] {day}{+amenity}{+book}{+hedge}{+offers}
    Are you [asked:taking NHS patients]? In which case I'd like to book [wanted:an [term:examination]]{+amenity}{+book}{+hedge}{*offers}
    Book me [wanted:a [term:deep tissue massage]] at {time}, provided it's [bound:no more than £60]{+book}{+hedge}
    Assuming you [asked:cover Maple Heights], schedule [wanted:a [term:furnace tune-up]] for {day}{+amenity}{+book}{+hedge}
    Is [wanted:[term:Priya]] in on {day}? If she is, book me with her, otherwise don't bother{+availability}{+book}{+hedge}{*hold}{+staff}{*hours}
    I want book [wanted:[term:swimming lesson]] for {day} but only when the [asked:teacher is woman]{+amenity}{+book}{+hedge}
    Can you [asked:unlock iPhones]? If you can, put me down for {time}{+amenity}{+book}{+hedge}{+offers}
    Subject to your being [asked:fully insured], I should like to book [wanted:the [term:tree pruning]] for {day}.{+amenity}{+book}{+hedge}
    [asked:how much] is [wanted:a [term:skin fade]]? [bound:under 20] and ill book for {day}{?price}{+book}{+hedge}{+price}
    Does the [wanted:[term:pottery taster]] [asked:suit a [age:seven year old]]? Sign us up for {day} if so{+amenity}{+book}{+hedge}
    I'll take [wanted:a [term:tennis court]] at {time} as long as you [asked:lend rackets]{+amenity}{+book}{+hedge}
    Unless you need a [asked:doctor's referral], book me [wanted:[term:physio]] on {day}{+amenity}{+book}{+hedge}
    Do you bring your [asked:own supplies]? Then and only then I'd like [wanted:a [term:deep clean]] {day}{+amenity}{+book}{+hedge}
    [asked:How long] does [wanted:a [term:wheel alignment]] take? If it fits in a lunch break book me for {time}{?duration}{+book}{+hedge}
    Can the [wanted:[term:passport photos]] be [asked:printed on the spot]? If that's a yes, I'll book {day}{+amenity}{+book}{+hedge}
    Book me [wanted:a [term:hearing test]] on {day}, if you please{+book}
    I wonder if I might book [wanted:a [term:chimney sweep]] for {day}{+book}{*availability}
    It's only a small job but I'd like to book someone for [wanted:a dripping tap] on {day}{+book}
    Do you [asked:treat rabbits]? If so, what do you [asked:charge]?{+amenity}{?price}{+price}{+offers}
    If I booked [wanted:a [term:facial]], could I [asked:pay on the day]?{+amenity}{*hold}{*price}
- scenes: recalled made
  domains: restaurant hotel business
  turns: |
    Is it [asked:free to cancel]? If so, cancel it{+amenity}{+cancel}{+hedge}{+price}{+forfeit}
    Move it to {day}, as long as that doesn't [asked:cost extra]{+change}{+hedge}{*amenity}{?price}{+price}{+forfeit}
    cancel that, assuming i get the [asked:deposit back]{+amenity}{+cancel}{+hedge}{+price}{+forfeit}
    Provided there's no [asked:admin fee], I'd like it changed to {day}{+amenity}{+change}{+hedge}{+price}{+forfeit}
- scenes: offered
  domains: hotel business
  turns: |
    Sounds good in theory. Yes, provided that's the [asked:final price]{+affirm}{+hedge}{*book}{?price}{*amenity}{+price}{*covers}
    I'd go for that, assuming my [asked:membership covers it]{+affirm}{+hedge}{*book}{+amenity}{*price}{*covers}
    yeah ok, not sure its really what i need tho{+affirm}{+hedge}{*book}
    Knock ten percent off and I'll book it{*affirm}{+hedge}{+book}{*amenity}{*price}
    Yes, unless you've got something cheaper{+affirm}{+hedge}{*book}{*another}
    We'll have it, so long as it's [asked:suitable for someone of eighty]{+affirm}{+hedge}{*book}{+amenity}
    If it's the one in the photo on your home page, then yes{+affirm}{+hedge}{*book}{*amenity}
    Yes please, but I would have to [asked:pay in instalments]{+affirm}{+hedge}{*book}{+amenity}{*price}
# Leave-takings that sound like a yes.
- scenes: made changed cancelled noted
  domains: restaurant hotel business
  turns: |
    that's me done{+bye}{*thanks}{*decline}
    cheers, all sorted{+thanks}{+bye}
    Right, that'll do me for today{+bye}{*thanks}{*decline}
    Yep, that's everything, thanks{+thanks}{+bye}{*decline}
    ok great, we're all set then{+bye}{*thanks}
    Lovely, job done. I'll let you get on{+bye}{*thanks}
    Perfect, that's one thing off the list. Ta-ra{+bye}{*thanks}
    sound, thats the lot{+bye}{*thanks}{*decline}
    Very good. That concludes my business, I think.{+bye}{*thanks}
    Alrighty, I'm good to go{+bye}{*thanks}
    Ok is all for me, good day{+bye}{*thanks}{*decline}
    yeah thats all i needed mate{+bye}{*thanks}{*decline}
    Grand, I'll leave it there so{+bye}{*thanks}
    Sure, sounds good, take care now{+bye}{*thanks}
    Done and dusted. Thank you!{+thanks}{*bye}
    k cool im off{+bye}
    Yes, well, I mustn't keep you. Bye for now{+bye}
    That about does it for me, appreciate it{+thanks}{+bye}
    Champion. Over and out{+bye}{*thanks}
    all good here, nothing else{+bye}{*decline}{*thanks}
    Okay, that's a wrap{+bye}{*thanks}
    Fab, I'll leave you in peace{+bye}{*thanks}
- scenes: offered told answered listed
  domains: hotel business
  turns: |
    ok that's me done, thanks{+thanks}{+bye}{*decline}{*hold}
    Great, that's all I wanted to know{+bye}{*thanks}{*decline}{*hold}
    cheers, got what i came for{+thanks}{+bye}{*decline}{*hold}
    Right you are. I'll be off then{+bye}{*decline}{*hold}
    Okay, good to know. Have a nice day{+bye}{*thanks}{*decline}{*hold}
    Lovely, that answers it. Cheerio{+bye}{*thanks}{*decline}{*hold}
    I'm all set, thanks{+thanks}{*bye}{*decline}{*hold}
    yeah im good for now ta{*thanks}{*bye}{+decline}{*hold}
    Very well, that will be all for today.{+bye}{*decline}{*hold}{*thanks}
    Ok thank you for the informations, goodbye{+thanks}{+bye}{*decline}{*hold}
    Sure, I'll keep it in mind. Later!{+bye}{+hold}{*decline}
    Brilliant, I'll pass that on to my daughter. Night{+bye}{*thanks}{*hold}{*decline}
    alright we're done here, cheers{+bye}{*thanks}{*decline}{*hold}
    Fine, I know where you are when I need you{*bye}{+hold}{*decline}
    Yep, got it, no more questions from me. Bye{+bye}{*decline}{*hold}{*thanks}
    You're alright, thanks{+decline}{*thanks}{*hold}{*bye}
    Sounds nice. Anyway, gotta run{+bye}{*hold}{*decline}
    That's plenty to be going on with, thank you{+thanks}{*bye}{*hold}{*decline}
- scenes: checked retimed
  domains: restaurant hotel business
  turns: |
    Good, I only wanted to know. That's me done{+hold}{+bye}{*decline}
    ok cheers, ill get back to you{+hold}{*thanks}{*bye}{*decline}
    Great, thanks, I'll tell the others and we'll ring nearer the time{+hold}{*thanks}{*bye}{*decline}
    Right, useful to know. That's all for now{+bye}{*hold}{*decline}{*thanks}
    yeah no worries, sorted it elsewhere now{+decline}{+hold}{*bye}
    Okay, well, thanks anyway{+decline}{*thanks}{*hold}{*bye}
    Fair enough. Another time, perhaps{+decline}{+hold}{*bye}
    Cool cool. I'm gonna head out, might book later{+hold}{+bye}{*decline}
# Giving up, beside the same words where nobody is giving up.
- scenes: naming phoning asking
  domains: restaurant hotel business
  turns: |
    leave it{+decline}{+hold}
    scrap it{+decline}{+hold}{*cancel}
    forget it{+decline}{+hold}
    never mind{+decline}{+hold}
    Oh, scrap that, I haven't time for all this{+decline}{+hold}{*cancel}
    yeah forget it actually{+decline}{+hold}
    ok never mind, too many questions{+decline}{+hold}
    Fine, leave it. I'll just turn up and take my chances{+decline}{+hold}{*bye}
    Right, sack it off{+decline}{+hold}{*cancel}
    Sure, you know what, don't bother{+decline}{+hold}
    nah bin it{+decline}{+hold}{*cancel}
    Skip it, I'm over it{+decline}{+hold}
    On second thoughts, let us abandon the idea.{+decline}{+hold}{*cancel}
    Leave it please, I don't want more{+decline}{+hold}
    cba with this, forget about it{+decline}{+hold}
    Drop it, my plans just changed{+decline}{+hold}{*cancel}
    Ah it's grand, don't worry about it, I won't book{+decline}{+hold}
    nevermind lol{+decline}{+hold}
    Okay I give up{+decline}{+hold}{*bye}{*help}
    It's fine, I'll go somewhere else{+decline}{+hold}{*bye}
    Scratch that, we're staying home{+decline}{+hold}{*cancel}
    Let's call the whole thing off{+decline}{+hold}{*cancel}
    leave it mate its not worth the hassle{+decline}{+hold}
    Oh never mind, dear, I'll get my son to do it at the weekend{+decline}{+hold}{*bye}
    forget i asked{+decline}{+hold}
    yep no, ditch it{+decline}{+hold}{*cancel}
    Doesn't matter now{+decline}{+hold}
    Alright, stop there, I've changed my mind{+decline}{+hold}{*cancel}
- scenes: naming phoning
  domains: restaurant hotel business
  turns: |
    You need my details? Forget it then{+decline}{+hold}
    I'm not giving that to a robot, leave it{+decline}{+hold}
    ugh cant remember my own number, scrap it{+decline}{+hold}{*cancel}
    Never mind the booking, I don't hand out personal information online{+decline}{+hold}
    Leave it under [person:<surname>], phone [phone:07700 900614]{*book}{*affirm}
    Never mind the landline, use [phone:07700 900352]{*book}{*affirm}
    scrap that, email is better: [email:tess.okoro@example.com]{*book}{*affirm}
    I always forget it, hang on, here we are, [phone:555-0147]{*book}{*affirm}
    Forget the Mr, just [person:<first-name> <surname>] is fine{*book}{*affirm}
- scenes: asking
  domains: restaurant business
  turns: |
    Scrap that, make it {day}{*book}{*change}{*affirm}
    never mind the morning, {time} is better{*book}{*change}{*affirm}
    Leave it till {day}, I'm away before that{*book}{*change}{*affirm}
    forget what i said, {day} at {time}{*book}{*change}{*affirm}
- scenes: finding messaging
  domains: restaurant hotel business
  turns: |
    oh leave it, I can't find the email{+decline}{+hold}
    Never mind, it's not important{+decline}{+hold}
    ok forget it, ill tell them when i get there{+decline}{+hold}{*bye}
    Yeah, don't worry about it after all{+decline}{+hold}
- scenes: confirming changing
  domains: restaurant hotel business
  turns: |
    Yeah, on second thought, forget it{+decline}{+hold}
    ok no, scrap that{+decline}{+hold}{*cancel}
    Right. Well. Never mind, then.{+decline}{+hold}
    It's all correct but I've gone off the idea, leave it{+decline}{+hold}
    Fine, whatever, don't bother{+decline}{+hold}
# Thinking aloud.
- scenes: confirming checked retimed changing cancelling
  domains: restaurant hotel business
  turns: |
    ok let me think{+hold}
    Right, right, hmm{*hold}
    Yes, now, what was I doing that day{*hold}
    yeah hang on just looking at my rota{+hold}
    Okay so if I left work early I could maybe, no wait, hmm{*hold}
    Sure, one sec, asking my roommate{+hold}
    Well, yes, that's the question, isn't it{*hold}
    Do I, though? I keep going back and forth{+hold}
    Right, where did I put my diary{*hold}
    mm ok. thinking{+hold}
    Yes I see. Allow me a moment to consider.{+hold}
    Ok I understand, I must reflect a little{+hold}
    Part of me says yes and part of me says wait till payday{+hold}
    Good question. Let me sleep on it{+hold}{*decline}{*bye}
    Alright, so that'd be the day after Mum gets back, or is it the day before{*hold}
    yeahhh i dunno{*hold}{*decline}
    I want to say yes. Give me five minutes{+hold}
    Okay okay okay, decisions, decisions{*hold}
    Fine, fine, don't rush me, I'm still reading{+hold}
    Yep, I'm still here, just working out the trains{+hold}
    My husband would say yes straight off, but then he isn't paying. Hmm.{*hold}
    uh huh, and then who'd get the kids, let me figure this out{+hold}
    Sorry, that yes was meant for someone else, I haven't decided{+hold}{*decline}
    So if I say yes now, is that final?{*hold}{*help}{*amenity}
- scenes: offered
  domains: hotel business
  turns: |
    Ooh, tempting. Very tempting. Hmm{*hold}
    Yes, I did wonder about that one, I'm just weighing it up{+hold}
    ok so thats that one, and the other was a bit less, hmm{*hold}{*compare}
    Sure is a lot of money. Lemme chew on it{+hold}{*decline}
    Right, I see, I'm just jotting this down{*hold}
    It does sound good, I'm only wondering whether I can justify it{+hold}
# A yes-word that begins a correction.
- scenes: confirming checked changing
  domains: restaurant business
  turns: |
    Yes, sorry, I meant {time}{*change}{*decline}
    yeah no its {day} not friday{*change}{*decline}
    Right, except I said {time}{*change}{*decline}
    OK so that should be {day}{*change}{*decline}
    Yep, hang on, no, {time} would be better{*change}{*decline}
    Sure, actually wait, make it {day} at {time}{*change}{*decline}
    Perfect, oh no it isn't, I'm at the dentist then. {day} instead{*change}{*decline}
    Yes well you've put the morning and I wanted {time:7 in the evening}{*change}{*decline}
    ok thats wrong, {time}{*change}{+decline}
    Yes, the day is good, the hour no. I need {time}{*change}{*decline}
    Great, one small thing, can it be [shift:half an hour later]{*change}{*decline}{*later}
    yes wait wrong week, [shift:the week after]{*change}{*decline}{*later}
    Correct apart from the time{+reopen}{*change}{*decline}
    Yeah that's not the time I asked for{+reopen}{+decline}{*change}
    Ah yes, my mistake, I typed 3 and meant {time:5}{*change}{*decline}
    aye naw, {day} i said{*change}{*decline}
- scenes: confirming checked changing
  domains: restaurant hotel
  turns: |
    Yes, oh wait, we're {people} now{*change}{*decline}
    ok so its actually {people}, forgot to count myself{*change}{*decline}
    Lovely, only you've missed someone, it's [shift:one more]{*change}{*decline}{+join}
    Right, no, that's too many people{+reopen}{+decline}{*change}
    Indeed, save that the party numbers {people}.{*change}{*decline}
    Yup, whoops, nope, wrong date{+reopen}{+decline}{*change}
- scenes: confirming changing
  domains: hotel
  turns: |
    Yes, um, it's {stay} nights though{*change}{*decline}
    okay so we actually arrive {day}{*change}{*decline}
    Good, ah no, excuse me, is [shift:one night less]{*change}{*decline}
    Yeah, you've got us leaving on the wrong day{+reopen}{*change}{*decline}
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    Yes, the name's wrong, it's [person:<first-name> <surname>]{*change}{*decline}
    yep hold on thats my old number, its [phone:07700 900871]{*change}{*decline}{+mistyped}
    Okay, you've spelled my surname wrong{+reopen}{*change}{*decline}
    Right, so that isn't what I asked for at all{+reopen}{+decline}{*change}
    Fine up to the date, which is out by a month{+reopen}{*change}{*decline}
    Sure, uh, that should be under my wife, [person:<first-name> <surname>]{*change}{*decline}
- scenes: confirming
  domains: business
  turns: |
    Yes, no, sorry, it's the [wanted:[term:interim service]] I want, not the [unwanted:[term:full service]]{*change}{*decline}
    ok wait i wanted [wanted:[term:acrylics]] not [unwanted:[term:gel]]{*change}{*decline}
    Right, well, it was supposed to be with [wanted:[term:Hannah]]{*change}{*decline}
    Yeah that's the wrong class{+reopen}{*change}{*decline}{*another}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    Yes, wait, no, not that one, the [was:Monday] one{+decline}{*cancel}{*another}{*has_booking}
    yeah so i didnt want it cancelled, just moved to {day}{+change}{+decline}{*hold}
    OK hang on, that's the one I'm keeping{+decline}{+hold}{*another}
    Right, I think we're at cross purposes, I only want to change the date{+change}{*decline}{*hold}
    Sure, oh shoot, that's the wrong reservation. It's [reference:<code>]{+decline}{*cancel}{*another}{*has_booking}
    Yes, well, actually, leave it, we'll come after all{+decline}{+hold}
    ok never mind, keep it{+decline}{+hold}
