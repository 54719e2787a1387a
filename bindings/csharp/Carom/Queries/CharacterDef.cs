namespace Carom
{
    /// <summary>How a character gets about. A new one suits a person.</summary>
    public partial struct CharacterDef
    {
        private CaromCharacterDef raw;
    }
}
