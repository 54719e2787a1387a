using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// What stops a world early. Only reported impacts and events count. The default stops for nothing.
    /// </summary>
    public struct StopWhen
    {
        /// <summary>Stop at an impact.</summary>
        public bool Impact { get; set; }

        /// <summary>Stop at an event of these kinds.</summary>
        public EventKinds Events { get; set; }

        /// <summary>Stop once no dynamic body moves.</summary>
        public bool AllResting { get; set; }

        /// <summary>If set, only the impacts and events of this body count.</summary>
        public Body Body { get; set; }

        /// <summary>If not zero, only those with a body in one of these categories count.</summary>
        public ulong Categories { get; set; }

        /// <summary>Slower impacts do not count, in m/s.</summary>
        public double LeastSpeed { get; set; }

        internal readonly unsafe CaromStopDef RawFor(World world)
        {
            CaromStopDef raw;
            Check(carom_stop_def_init(&raw, (uint)sizeof(CaromStopDef)));
            raw.impact = Flag(Impact);
            raw.events = (uint)Events;
            raw.all_resting = Flag(AllResting);
            raw.body = world.IdOf(Body);
            raw.categories = Categories;
            raw.least_speed = LeastSpeed;
            return raw;
        }
    }
}
