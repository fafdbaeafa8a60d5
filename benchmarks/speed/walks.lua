-- wrk script. Arguments: a file of walks, a prefix for devices, the number of phones, the seconds
-- over which they set off, the first second as Unix time, and the turn to carry on from.
-- Each line of the file is a scan's number in its walk, from 0, and its JSON after the "{".
local scans, numbers, starts = {}, {}, {}
local prefix, phones, stagger, epoch, worker
turn, answered, fused = 0, 0, 0 -- Global, so that `done` can ask for them.

function setup(thread)
  worker = thread
end

function init(args)
  for line in io.lines(args[1]) do
    local number, scan = line:match("^(%d+) (.*)")
    if number == "0" then starts[#starts + 1] = #scans end
    numbers[#scans + 1], scans[#scans + 1] = tonumber(number), scan
  end
  prefix, phones, stagger = args[2], tonumber(args[3]), tonumber(args[4])
  epoch, turn = tonumber(args[5]), tonumber(args[6])
  wrk.method = "POST"
  wrk.headers["Content-Type"] = "application/json"
end

function request()
  local phone, second, walked
  repeat
    phone, second = turn % phones, math.floor(turn / phones)
    turn, walked = turn + 1, second - phone % stagger
  until walked >= 0
  local index = (starts[phone % #starts + 1] + walked) % #scans + 1
  -- Each walk is a new device, since no phone leaps from the end of one to the start of the next.
  local head = string.format('{"device":"%s%d-%d","scans":[{"id":"%d","time":"%s",',
    prefix, phone, second - numbers[index], second, os.date("!%Y-%m-%dT%H:%M:%SZ", epoch + second))
  return wrk.format(nil, nil, nil, head .. scans[index] .. "]}")
end

function response(_, _, body)
  answered = answered + 1
  if body:find('"status":"ok"', 1, true) and body:find('"sources":%[[^%]]*"motion"') then
    fused = fused + 1
  end
end

function done(summary)
  local e = summary.errors
  io.write(string.format("\n%f %f %d %d\n", summary.requests / summary.duration * 1e6,
    worker:get("fused") / worker:get("answered"), worker:get("turn"),
    e.connect + e.read + e.write + e.status + e.timeout))
end
