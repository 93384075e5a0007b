# Model-written questions, on which the linker's thresholds were chosen.
version: 1

# Put to DSTC10's venues that its questions do not name. An entry is of a kind if its question or
# answer matches `answer`; a venue with no such entry cannot answer. Many imitate speech recognition.
kinds:
  restaurant:
    - answer: outdoor|outside|patio
      asks: [umm it's gonna be nice out so can we get a table out in the fresh air, do they have like a deck or uh somewhere to sit out, ok and is there out door seating there]
    - answer: take.?out|take.?away|to.go\b
      asks: [can i uh just grab the food and bring it back to my hotel, oh good do they do to go orders, i don't wanna dine in can i get it packed up]
    - answer: deliver
      asks: [will they uh bring it over to my apartment, yeah umm do you know if they do deliveries, i can't leave the house can they send the food to me]
    - answer: \bkid|child
      asks: [so i'm bringing my two boys is that gonna be ok there, would it be alright for uh a six year old, is that a good spot for the family]
    - answer: group
      asks: [there's gonna be like twelve of us can they handle that, is it ok for uh a big bunch of coworkers, great and do they do well with large parties]
    - answer: wheelchair
      asks: [my grandma's in a wheel chair can she get in there, is it uh handicap friendly, umm are there stairs to get in cause my dad can't walk]
    - answer: \bdogs?\b|\bpets?\b
      asks: [can i uh take my beagle with me, are they ok with animals there, i've got a little chihuahua can he come in]
    - answer: \btv|television
      asks: [can we catch the giants game there, do they have uh t. v.s, is there a screen to watch sports on]
    - answer: alcohol|beer|wine|full bar
      asks: [can i get a margarita there, umm do they serve drinks like adult beverages, i'd like a glass of red with dinner is that possible]
    - answer: happy hour
      asks: [do they have a uh happy our, any deals on drinks in the afternoon]
    - answer: noise|noisy|loud|quiet
      asks: [is it gonna be really loud in there, will we be able to uh hear ourselves think, how's the volume in that place]
    - answer: ambien|ambian|atmosphere
      asks: [what's the uh the vibe like over there, is it a fancy kind of setting or more laid back, how's the ambiance]
    - answer: reservation
      asks: [do i have to call ahead to get a table, umm do they take reservations or not, can you book a table there in advance]
    - answer: vegan
      asks: [my girlfriend's vegan is there stuff for her, do they have uh plant based dishes]
    - answer: credit card|payment (method|option)|of payment
      asks: [can i put it on my visa, uh i don't have cash on me do they take plastic, do you know if they accept credit]
    - answer: apple pay
      asks: [can i use uh apple pay there, do they take apple pays]
    - answer: wi.?fi
      asks: [is there why fi there, can i get on the internet while i eat, umm do they have a wireless connection]
    - answer: ^(?!.*(bike|bicycle)).*(parking|\bpark\b)
      asks: [where do i uh put my car, i'm driving so is there a lot or something, how's the parking situation]
    - answer: bike|bicycle
      asks: [i'm cycling over is there a rack, can i lock up my uh bike there]
    - answer: live music
      asks: [do they have like bands playing, is there any uh live performance at night]
  hotel:
    - answer: check.?out
      asks: [what time do i gotta be out of the room, uh when's check out, how late can we stay on the last day]
    - answer: ^(?!.*(age|\bold|deposit)).*check.?in
      asks: [how soon can i uh get into my room, and what's the check in time there, what's the earliest i can show up]
    - answer: \bpets?\b|\bdogs?\b
      asks: [i'm traveling with my uh kitten is that alright, can my retriever stay in the room]
    - answer: fitness|gym
      asks: [is there somewhere i can uh get a workout in, do they have a weight room, do they have a jim or fitness room]
    - answer: pool
      asks: [can the kids go swimming there, umm is there a pool on the property]
    - answer: breakfast
      asks: [do they feed you in the morning, is there uh like a continental break fast]
    - answer: baggage|luggage
      asks: [can they hold on to my stuff before my flight, umm is there a place to drop off our bags]
    - answer: elevator|\blift
      asks: [do they have an uh elevator, will i have to climb stairs or is there a lift]
    - answer: smok
      asks: [am i allowed to smoke in there, where can i have a cigar]
    - answer: air.?condition
      asks: [do the rooms have a. c., it's hot out do they have uh air in the rooms]
    - answer: housekeeping
      asks: [does someone come clean the room every day, umm is there maid service]
    - answer: shuttle|airport
      asks: [can they get me to s. f. o., do they have a van to the airport]
    - answer: front desk
      asks: [is someone at the desk if i get in at three a. m., umm is the lobby staffed all night]
    - answer: language|speak|spoken
      asks: [does anybody there speak uh mandarin, my parents don't know english can the staff talk to them]
    - answer: extra bed|additional bed
      asks: [can they bring in a uh rollaway, we need one more bed in the room is that possible]
    - answer: laundry|dry.?clean
      asks: [can i get my clothes washed there, do they do uh dry cleaning]
    - answer: room service
      asks: [can i order dinner up to the room, is there uh room service]
  attraction:
    - answer: admission|entrance|\bfees?\b|\bfare|\bfree to|ticket
      asks: [how much is it gonna cost me to uh get in, do you gotta pay for that, what do tickets go for]
    - answer: \bopen|\bhours
      asks: [what uh what are their hours, how late can i go there, are they open on mondays]
    - answer: ^(?!.*(admission|fee|fare|adult)).*(\bkid|child)
      asks: [would my little girl have fun there, is it uh appropriate for young kids]
    - answer: bike|bicycle
      asks: [is there somewhere to uh chain up a bike, we're biking there can we leave them somewhere]
    - answer: ^(?!.*(bike|bicycle)).*(parking|park my)
      asks: [can i uh park there, is there a place for my car]
    - answer: wheelchair
      asks: [can you get around it in a wheelchair, is it accessible for uh disabled folks]
    - answer: \bdogs?\b|\bpets?\b
      asks: [can i walk my dog there, is it ok to bring a uh pet]
    - answer: military
      asks: [i'm in the navy do i get anything off, do they have a discount for uh vets]

# No venue answers these.
unanswerable:
  - is the chef from naples
  - do you sell hats
  - what colour are the walls
  - is there a helipad
  - can i bring my telescope
  - has anyone famous been there
  - is it haunted
  - do they have a piano i can play
  - can i charge my wheelchair scooter overnight in the sauna
  - is there a hearing loop
  - my son has a nut allergy is that ok
  - can i get a braille menu
  - do they recycle
  - is there a prayer room
  - can i have a parcel sent there
  - do they have a library
  - how many floors are there
  - is the tap water safe
  - do they have umbrellas to borrow
  - is there a fireplace

# A business whose FAQ is mostly of no common topic. Each entry, and other ways to ask it.
uncommon:
  - ["Do I need to be able to swim?", "I can't swim, can I still come?", is it ok for non swimmers]
  - ["Are life jackets provided?", do you give us buoyancy aids, will I get a life vest]
  - ["What happens if I capsize?", what if the kayak tips over, and if I fall in]
  - ["Is there a weight limit for the kayaks?", "I weigh 120 kg, is that too heavy?", what's the maximum weight]
  - ["Will we see seals?", is there any chance of spotting seals, what wildlife might we see]
  - ["Can I bring my own kayak?", can I use my own boat, "I have a kayak already, can I paddle that?"]
  - ["Do you have tandem kayaks?", is there a two person kayak, can we share a double kayak]
  - ["Are we really locked in the escape room?", do you actually lock the door, can I get out of the room if I panic]
  - ["How many hints do we get?", can we ask for clues, will you help if we get stuck]
  - ["Is the room scary?", are there jump scares, is it frightening]
  - ["When can I collect my pottery?", how long until my pot is fired and ready, when do I pick up what I made]
  - ["Are the glazes food safe?", can I eat off the plate I paint, is it safe to drink from the mug]
  - ["Can I fish from the jetty?", is fishing allowed, can I bring a rod and catch something]
  - ["Are campfires allowed?", can we light a fire, is it ok to have a bonfire]
  - ["Do you restring rackets?", can you replace my strings, do you offer restringing]
  - ["Is there a ball machine?", can I practise with a ball launcher, do you have a machine that fires balls]
  - ["Should I wash my hair before I come?", do I come with clean hair, is it better to arrive with dirty hair]
  - ["Can I donate my hair to charity?", do you take ponytail donations, I'd like to give my hair for wigs]
  - ["Do I need to fast before a blood test?", can I eat before my bloods, should I skip breakfast before the blood test]
  - ["Can you write a sick note?", I need a doctor's note for work, can I get a medical certificate]
  - ["Do you sell your chilli sauce?", can I buy a jar of the hot sauce, is the sauce for sale]
  - ["Can we sit at the chef's counter?", are there seats by the kitchen, can we watch the chefs cook]
  - ["Is the lighthouse tower open to climb?", can we go up to the top of the lighthouse, can you climb the tower]
  - ["When are the otters fed?", what time is otter feeding, when is feeding time]
