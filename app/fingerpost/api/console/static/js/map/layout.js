import { useGet } from "../lib/hooks.js";
import { adjust, currentRoute } from "../lib/route.js";
import { useMemo, useState } from "../lib/ui.js";

/**
 * The site's floors and RPs, and the floor that is open. `ready` is false until they load.
 * `likeliestFloor` opens if the address names none.
 */
export function useLayout({ rpsEveryMs, likeliestFloor } = {}) {
  const floorList = useGet("/floors");
  const rpList = useGet("/rps", {}, rpsEveryMs);
  const wanted = currentRoute().query.floor ?? likeliestFloor;
  const layout = useMemo(() => {
    const [floors, rps] = [floorList.data?.floors ?? [], rpList.data?.rps ?? []];
    const floor =
      floors.find(({ name }) => name === wanted) ?? floors.find(({ plan }) => plan) ?? floors[0];
    return {
      floors,
      floor,
      rps,
      rpById: new Map(rps.map((rp) => [rp.id, rp])),
      here: rps.filter((rp) => rp.x !== null && rp.floor === floor?.name),
      roomsOnly: rps.length > 0 && rps.every((rp) => rp.x === null),
      openFloor: (name) => name != null && name !== floor?.name && adjust({ floor: name }),
    };
  }, [floorList.data, rpList.data, wanted]);
  const ready = Boolean(floorList.data && rpList.data);
  return { ...layout, ready, error: floorList.error ?? rpList.error };
}

/** The selected RP, and a way to select one that also opens its floor. */
export function useSelectedRp(layout) {
  const [id, setId] = useState(null);
  function select(rp) {
    setId(rp?.id ?? null);
    layout.openFloor(rp?.floor);
  }
  return [layout.rpById.get(id), select];
}
