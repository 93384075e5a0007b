-- The session store's operations. Redis runs each one atomically. Times are in milliseconds.
--
--   dora:state:SESSION          the conversation's state
--   dora:lease:SESSION          the token of the turn in progress
--   dora:reply:REQUEST:SESSION  a reply, kept for a repeated request
--   dora:replies:SESSION        which replies are kept, so that they can be forgotten
--   dora:opening:REQUEST        the session that a first request was given
--   dora:turns:SESSION          turns in this window
--   dora:sessions:CLIENT        new sessions in this window
--
-- The client puts the constants TTL, REPLY_TTL, LEASE, WINDOW, TURNS and NEW_SESSIONS before this.

local state_key = KEYS[1]
local operation, session, token, request, client = unpack(ARGV, 1, 5)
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
  return {'ok', state or fresh}
end

function operations.renew()
  if get(lease_key) == token then
    redis.call('PEXPIRE', lease_key, LEASE)
    redis.call('PEXPIRE', state_key, TTL + LEASE)
  end
  return {'ok', 1}
end

function operations.release()
  if get(lease_key) == token then redis.call('DEL', lease_key) end
  return {'ok', 1}
end

function operations.commit(before, after, reply)
  operations.release()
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

return operations[operation](unpack(ARGV, 6))
