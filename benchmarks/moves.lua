-- Roll in each game of a list in turn. Arguments: a file of "id version" lines, and a key prefix.
-- With a prefix, each move carries its version and an Idempotency-Key.

local ids, versions, sent, prefix = {}, {}, 0, nil

function init(args)
  for line in io.lines(args[1]) do
    local id, version = line:match("(%S+) (%d+)")
    ids[#ids + 1], versions[#ids + 1] = id, tonumber(version)
  end
  prefix = args[2]
end

function request()
  -- wrk calls this once to check the script, and never sends that request.
  local at = sent % #ids + 1
  local headers, body = { ["Content-Type"] = "application/json" }, '{"action":"roll"}'
  if prefix then
    headers["Idempotency-Key"] = prefix .. sent
    body = string.format('{"action":"roll","version":%d}', versions[at])
    versions[at] = versions[at] + math.min(sent, 1)
  end
  sent = sent + 1
  return wrk.format("POST", "/v1/dice-health/games/" .. ids[at] .. "/moves", headers, body)
end

function done(summary, latency)
  local accepted = summary.requests - summary.errors.status
  print(accepted, summary.duration, latency:percentile(50), latency:percentile(99))
end
