namespace Carom
{
    /// <summary>A world's settings. <c>new WorldDef()</c> and <c>default</c> hold the defaults.</summary>
    public partial struct WorldDef
    {
        private CaromWorldDef raw;

        internal WorldDef(in CaromWorldDef raw) => this.raw = raw;
    }
}
