-- wrk script. Arguments: a file of bodies, a prefix for ids, devices, and a pause in ms.
-- In a body, <device> becomes a device's number and each <id> a new id.
local bodies, sent, ids = {}, 0, 0
local prefix, devices, pause

function init(args)
  for line in io.lines(args[1]) do
    local parts = {}
    for part in (line .. "<id>"):gmatch("(.-)<id>") do parts[#parts + 1] = part end
    bodies[#bodies + 1] = parts
  end
  prefix, devices, pause = args[2], tonumber(args[3]), tonumber(args[4])
  wrk.method = "POST"
  wrk.headers["Content-Type"] = "application/json"
  if pause == 0 then delay = nil end
end

function delay()
  return -pause * math.log(1 - math.random())
end

function request()
  local device, turn = sent % devices, math.floor(sent / devices)
  sent = sent + 1
  -- Each device works through the real scans in order, from a start of its own.
  local parts = bodies[(device + turn) % #bodies + 1]
  local body = { (parts[1]:gsub("<device>", device, 1)) }
  for i = 2, #parts do
    ids = ids + 1
    body[i] = prefix .. ids .. parts[i]
  end
  return wrk.format(nil, nil, nil, table.concat(body))
end

function done(summary, latency)
  local e = summary.errors
  io.write(string.format("\n%f %f %f %d\n", summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    e.connect + e.read + e.write + e.status + e.timeout))
end
