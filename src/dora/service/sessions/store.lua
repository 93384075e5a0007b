-- The session store's operations. Redis runs each one atomically. Times are in milliseconds.
--
--   dora:state:SESSION          the conversation's state
--   dora:lease:SESSION          the token of the turn in progress
--   dora:reply:REQUEST:SESSION  a reply, kept for a repeated request
--   dora:replies:SESSION        which replies are kept, so that they can be forgotten
--   dora:opening:REQUEST        the session that a first request was given
--   dora:turns:SESSION          turns in this window
--   dora:sessions:CLIENT        new sessions in this window
--   dora:quota:QUOTA:CLIENT     places that are held or spent, each scored by when it is free again
--
-- The client puts TTL, REPLY_TTL, LEASE, WINDOW, TURNS, NEW_SESSIONS and QUOTAS before this.

local state_key = KEYS[1]
local operation, session, token, request, client, uses = unpack(ARGV, 1, 6)
local lease_key = 'dora:lease:' .. session
local replies_key = 'dora:replies:' .. session
local turns_key = 'dora:turns:' .. session
local sessions_key = 'dora:sessions:' .. client

local function reply_key(name)
  return 'dora:reply:' .. name .. ':' .. session
end

-- A key that was overwritten with another type counts as missing.
local function get(key)
  local value = redis.pcall('GET', key)
  return type(value) == 'string' and value
end

local function full(key, limit)
  return limit > 0 and (tonumber(get(key)) or 0) >= limit and redis.call('PTTL', key) > 0
end

local function count(key, limit)
  if limit > 0 and (redis.call('PTTL', key) < 0 or type(redis.pcall('INCR', key)) ~= 'number') then
    redis.call('SET', key, 1, 'PX', WINDOW)
  end
end

local function leased()
  return redis.call('PTTL', lease_key) >= 0
end

local function keep(reply)
  local now = redis.call('TIME')[1] * 1000
  redis.call('SET', reply_key(request), reply, 'PX', REPLY_TTL)
  if type(redis.pcall('ZREMRANGEBYSCORE', replies_key, 0, now - REPLY_TTL - 1000)) ~= 'number' then
    redis.call('DEL', replies_key)
  end
  redis.call('ZADD', replies_key, now, request)
  redis.call('PEXPIRE', replies_key, REPLY_TTL)
end

-- A turn in progress holds a place until its lease ends. A spent one lasts a whole window.
local held = 'held:' .. token

local function quota_key(quota)
  return 'dora:quota:' .. quota .. ':' .. client
end

local function clock()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- Reads 'bookings=hold misses=check', leaving out the quotas that have no limit.
local function by_quota(text)
  local values = {}
  for quota, value in text:gmatch('(%w+)=(%w+)') do
    if QUOTAS[quota] then values[quota] = value end
  end
  return values
end

local function take(quota, name, duration)
  local key = quota_key(quota)
  redis.call('ZADD', key, clock() + duration, name)
  if redis.call('PTTL', key) < duration then redis.call('PEXPIRE', key, duration) end
end

-- The quotas that are used up, and those to hold a place in. Nothing, if turns in progress decide.
local function weigh_quotas()
  local exhausted, wanted = {}, {}
  for quota, use in pairs(by_quota(uses)) do
    local key, limit, now = quota_key(quota), QUOTAS[quota].limit, clock()
    if type(redis.pcall('ZREMRANGEBYSCORE', key, 0, now)) ~= 'number' then redis.call('DEL', key) end
    if redis.call('ZCOUNT', key, now + LEASE + 1, '+inf') >= limit then
      table.insert(exhausted, quota)
    elseif use == 'hold' then
      if redis.call('ZCARD', key) >= limit then return nil end
      table.insert(wanted, quota)
    end
  end
  return exhausted, wanted
end

local operations = {}

function operations.open()
  local opening_key = 'dora:opening:' .. request
  local opened = get(opening_key)
  if opened then return {'ok', opened} end
  if full(sessions_key, NEW_SESSIONS) then return {'sessions', redis.call('PTTL', sessions_key)} end
  redis.call('SET', opening_key, session, 'PX', REPLY_TTL)
  return {'ok', session}
end

function operations.begin(fresh)
  local state = get(state_key)
  local reply = state and request ~= '' and get(reply_key(request))
  if reply then return {'kept', reply} end
  if leased() then return {'busy', 0} end
  if full(turns_key, TURNS) then return {'turns', redis.call('PTTL', turns_key)} end
  local exhausted, wanted = weigh_quotas()
  if not exhausted then return {'busy', 0} end
  -- The state gets the lease's time on top, so that it cannot expire in the middle of a turn.
  if state then
    redis.call('PEXPIRE', state_key, TTL + LEASE)
  elseif full(sessions_key, NEW_SESSIONS) then
    return {'sessions', redis.call('PTTL', sessions_key)}
  else
    count(sessions_key, NEW_SESSIONS)
    redis.call('SET', state_key, fresh, 'PX', TTL + LEASE)
  end
  count(turns_key, TURNS)
  redis.call('SET', lease_key, token, 'PX', LEASE)
  for _, quota in ipairs(wanted) do take(quota, held, LEASE) end
  return {'ok', {state or fresh, unpack(exhausted)}}
end

function operations.renew()
  if get(lease_key) == token then
    redis.call('PEXPIRE', lease_key, LEASE)
    redis.call('PEXPIRE', state_key, TTL + LEASE)
  end
  for quota in pairs(by_quota(uses)) do
    if redis.call('ZSCORE', quota_key(quota), held) then take(quota, held, LEASE) end
  end
  return {'ok', 1}
end

function operations.release()
  if get(lease_key) == token then redis.call('DEL', lease_key) end
  for quota in pairs(by_quota(uses)) do redis.call('ZREM', quota_key(quota), held) end
  return {'ok', 1}
end

function operations.commit(before, after, reply, spent)
  operations.release()
  for quota, name in pairs(by_quota(spent)) do take(quota, name, QUOTAS[quota].window) end
  if get(state_key) ~= before then return {'ok', 0} end
  if reply ~= '' then keep(reply) end
  redis.call('SET', state_key, after, 'PX', TTL)
  return {'ok', 1}
end

function operations.read()
  return {'ok', get(state_key) or ''}
end

function operations.forget()
  if leased() then return {'busy', 0} end
  for _, name in ipairs(redis.pcall('ZRANGE', replies_key, 0, -1)) do
    redis.call('DEL', reply_key(name))
  end
  redis.call('DEL', replies_key)
  return {'ok', redis.call('DEL', state_key)}
end

-- A write, so that a read-only or full Redis is not taken for a ready one.
function operations.ping()
  redis.call('SET', 'dora:ping', 1, 'PX', 1)
  return {'ok', 1}
end

return operations[operation](unpack(ARGV, 7))
