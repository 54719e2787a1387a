using static Carom.Native;

namespace Carom
{
    /// <summary>What moves a body.</summary>
    public enum BodyKind : uint
    {
        /// <summary>Moved by forces and impacts.</summary>
        Dynamic = CAROM_BODY_DYNAMIC,

        /// <summary>Never moves by itself.</summary>
        Static = CAROM_BODY_STATIC,

        /// <summary>Moves as told, whatever it meets.</summary>
        Kinematic = CAROM_BODY_KINEMATIC,
    }
}
